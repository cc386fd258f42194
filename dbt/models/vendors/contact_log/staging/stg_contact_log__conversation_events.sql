select feed, conversation_id, added_at as event_at, 'topic_added' as event_kind, topic_id
from {{ ref('int_contact_log_topics') }}
