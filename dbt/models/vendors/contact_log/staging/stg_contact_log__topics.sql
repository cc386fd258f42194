select topic_id, min(topic_name) as topic_name
from {{ ref('int_contact_log_topics') }}
group by topic_id
