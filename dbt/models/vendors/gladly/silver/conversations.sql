{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_conversations'), {
    'conversation_id': 'id',
    'customer_id': 'id',
    'created_at': 'instant',
    'status': 'keyword',
    'last_closed_at': 'instant',
    'initiator_agent_id_last_closed': 'id',
    'last_channel': 'keyword',
    'is_fcr_eligible': 'flag',
    'is_fcr_success': 'flag',
    'times_closed': 'count',
    'times_reopened': 'count',
    'payment_requests_completed': 'count',
    'payment_amount_completed_usd': 'number',
    'timezone_filter': 'text',
}) }}
