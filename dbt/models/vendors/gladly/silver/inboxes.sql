{{ sheet_history('inboxes', source('bronze', 'gladly_inboxes'), {
    'id': 'text',
    'name': 'text',
}) }}
