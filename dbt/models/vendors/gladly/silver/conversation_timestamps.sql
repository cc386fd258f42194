{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_conversation_timestamps'), {
    'timestamp': 'instant',
    'event_type': 'keyword',
    'initiator_type': 'keyword',
    'initiator_id': 'id',
    'conversation_id': 'id',
    'customer_id': 'id',
    'topic_id': 'id',
    'topic_name': 'text',
    'merged_customer_id': 'id',
    'merged_conversation_id': 'id',
    'timezone_filter': 'text',
}) }}
