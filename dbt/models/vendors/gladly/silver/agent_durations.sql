{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'gladly_agent_durations'), {
    'agent_id': 'id',
    'start_time': 'instant',
    'end_time': 'instant',
    'type': 'keyword',
    'context': 'text',
    'timezone_filter': 'text',
}) }}
