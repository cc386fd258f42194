select topic_id, topic_name
from {{ ref('conversation_timestamps') }}
where topic_id is not null and timestamp is not null
qualify row_number() over (
    partition by topic_id order by topic_name is null asc, timestamp desc nulls last, topic_name desc nulls last
) = 1
