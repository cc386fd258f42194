{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_contact_timestamps'), {
    'timestamp': 'instant',
    'event_type': 'keyword',
    'initiator_type': 'keyword',
    'initiator_id': 'id',
    'contact_id': 'id',
    'final_ivr_selection': 'text',
    'timezone_filter': 'text',
}) }}
