{{ sheet_history('qa_partner', source('bronze', 'gsheet_qa_partner'), {
    'date': 'day',
    'agent_email': 'email',
    'channel': 'keyword',
    'link': 'text',
    'score': 'score',
    'auditor': 'text',
}) }}
