{% set initiators = 'CUSTOMER|AGENT|AUTOMATION|APPLICATION|SYSTEM|INTERNAL|EXTERNAL' %}

{{ undocumented_values([
    ('work_sessions', 'direction', 'contact_session_ended_at', 'INBOUND|OUTBOUND'),
    ('work_sessions', 'status', 'contact_session_ended_at', 'ANSWERED|UNANSWERED|ABANDONED|UNKNOWN'),
    ('work_sessions', 'within_sla', 'contact_session_ended_at', 'TRUE|YES|1|FALSE|NO|0'),
    ('conversations', 'status', 'created_at', 'OPEN|WAITING|CLOSED|MERGED'),
    ('conversation_timestamps', 'initiator_type', 'timestamp', initiators),
    ('conversation_timestamps', 'event_type', 'timestamp',
        'CONVERSATION/(CREATED|CLOSED|REOPENED|TOPIC_ADDED|TOPIC_REMOVED|NOTE_CREATED)'
        ~ '|CONVERSATION_ASSIGNEE/UPDATED|NOTE/CREATED|CUSTOMER/MERGED'),
    ('contact_timestamps', 'initiator_type', 'timestamp', initiators),
    ('contact_timestamps', 'event_type', 'timestamp',
        'CONTACT/(STARTED|OFFERED|OFFER_ACCEPTED|OFFER_REJECTED|JOINED|FULFILLED|TRANSFERRED|HOLD_STARTED|HOLD_ENDED'
        ~ '|MESSAGE_SENT|MESSAGE_RECEIVED|ENDED)|PAYMENT_REQUEST/(CREATED|CHANGED|STATUS_CHANGED|VIEWED)'),
]) }}
