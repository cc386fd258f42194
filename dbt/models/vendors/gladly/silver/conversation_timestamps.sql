{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_conversation_timestamps'), {
    'timestamp': 'instant',
    'event_type': 'keyword',
    'initiator_type': 'keyword',
    'initiator_id': 'text',
    'conversation_id': 'text',
    'customer_id': 'text',
    'topic_id': 'text',
    'topic_name': 'text',
    'merged_customer_id': 'text',
    'merged_conversation_id': 'text',
    'timezone_filter': 'text',
}) }}
