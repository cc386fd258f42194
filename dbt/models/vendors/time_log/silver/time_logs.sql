{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'time_logs'), {
    'agent': 'id',
    'status': 'text',
    'started_at': 'instant',
    'ended_at': 'instant',
    'date': 'day',
    'duration': 'duration',
    'feed': 'loaded',
    'topic_separator': 'loaded',
    'column_names': 'loaded',
    'is_filtered': 'marked',
}) }}
