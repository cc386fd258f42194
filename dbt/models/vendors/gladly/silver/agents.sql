{{ sheet_history('agents', source('bronze', 'gladly_agents'), {
    'id': 'text',
    'name': 'text',
    'email_address': 'email',
}) }}
