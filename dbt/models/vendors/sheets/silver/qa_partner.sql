{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('qa_partner', source('bronze', 'gsheet_qa_partner'), {
    'date': 'moment',
    'agent_email': 'email',
    'channel': 'keyword',
    'link': 'text',
    'score': 'score',
    'auditor': 'text',
    'id': 'id',
    'is_auto_fail': 'verdict',
    'answers': 'loaded',
    'is_filtered': 'marked',
}) }}
