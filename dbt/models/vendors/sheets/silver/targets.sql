{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('targets', source('bronze', 'gsheet_targets'), {
    'metric': 'keyword',
    'target': 'score',
    'start_date': 'day',
    'channel': 'keyword',
    'line_of_business': 'keyword',
    'is_filtered': 'marked',
}) }}
