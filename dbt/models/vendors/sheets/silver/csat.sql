{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('csat', source('bronze', 'gsheet_csat'), {
    'date': 'moment',
    'agent_email': 'email',
    'channel': 'keyword',
    'interaction_id': 'text',
    'score': 'score',
    'comment': 'text',
    'id': 'id',
    'is_filtered': 'marked',
}) }}
