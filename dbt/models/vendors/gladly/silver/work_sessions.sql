{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_work_sessions'), {
    'contact_session_id': 'id',
    'agent_id': 'id',
    'customer_id': 'id',
    'conversation_id': 'id',
    'inbox_id': 'label',
    'channel': 'keyword',
    'direction': 'keyword',
    'status': 'keyword',
    'contact_session_created_at': 'instant',
    'agent_accepted_at': 'instant',
    'sla_fulfilled_at': 'instant',
    'contact_session_ended_at': 'instant',
    'within_sla': 'keyword',
    'work_session_handle_time_sec': 'number',
    'work_session_after_contact_time_sec': 'number',
    'timezone_filter': 'text',
}) }}
