{{ record_history(source('bronze', 'gladly_contact_timestamps'), {
    'timestamp': 'instant',
    'event_type': 'keyword',
    'contact_id': 'text',
    'initiator_type': 'keyword',
    'initiator_id': 'text',
    'final_ivr_selection': 'text',
    'timezone_filter': 'text',
}) }}
