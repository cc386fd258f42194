select distinct tag_id as topic_id, tag_name as topic_name
from {{ ref('int_case_tags') }}
where is_topic
