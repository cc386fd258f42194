{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('inbox_glossary', source('bronze', 'gsheet_inbox_glossary'), {
    'inbox_id': 'label',
    'inbox_name': 'text',
    'line_of_business': 'text',
    'staffed_by': 'keyword',
    'is_filtered': 'marked',
}) }}
