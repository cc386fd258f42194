with topics as (
    select topic_id, coalesce(topic_name, topic_id) as topic_name from {{ ref('dim_topic') }}

    union all

    select {{ untagged() }} as topic_id, {{ untagged() }} as topic_name
)

select
    topic_id,
    topic_name,
    coalesce(nullif(trim(split_part(topic_name, '|', 1)), ''), topic_name) as parent_topic
from topics
