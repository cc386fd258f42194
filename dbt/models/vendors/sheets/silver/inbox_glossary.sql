{{ sheet_history('inbox_glossary', source('bronze', 'gsheet_inbox_glossary'), {
    'inbox_id': 'text',
    'inbox_name': 'text',
    'line_of_business': 'text',
}) }}
