{{ sheet_history('qa', source('bronze', 'gsheet_qa'), {
    'date': 'moment',
    'agent_email': 'email',
    'channel': 'keyword',
    'link': 'text',
    'score': 'score',
    'auditor': 'text',
}) }}
