{{ sheet_history('csat', source('bronze', 'gsheet_csat'), {
    'date': 'moment',
    'agent_email': 'email',
    'channel': 'keyword',
    'interaction_id': 'text',
    'score': 'score',
    'comment': 'text',
}) }}
