with names as (
    select topic_id, topic_name, max(timestamp) as last_used_at
    from {{ ref('conversation_timestamps') }}
    where topic_id is not null and timestamp is not null
    group by topic_id, topic_name
),

from_events as (
    select topic_id, topic_name
    from names
    qualify row_number() over (
        partition by topic_id order by topic_name is null asc, last_used_at desc nulls last, topic_name desc nulls last
    ) = 1
),

listed as (
    {{ last_known(ref('topics'), 'id') }}
)

select from_events.topic_id, coalesce(listed.name, from_events.topic_name) as topic_name
from from_events
left join listed on from_events.topic_id = listed.id
