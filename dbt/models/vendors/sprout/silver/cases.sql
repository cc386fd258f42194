{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'sprout_cases'), {
    'case_id': 'id',
    'status': 'keyword',
    'created_time': 'instant',
    'last_closed_time': 'instant',
    'tags': 'text',
}) }}
