{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('agents', source('bronze', 'gladly_agents'), {
    'id': 'id',
    'name': 'text',
    'email_address': 'email',
}) }}
