{{ sheet_history('users', source('bronze', 'sprout_users'), {
    'id': 'text',
    'name': 'text',
    'email': 'email',
}) }}
