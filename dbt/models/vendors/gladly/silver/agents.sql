{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('agents', source('bronze', 'gladly_agents'), {
    'id': 'text',
    'name': 'text',
    'email_address': 'email',
}) }}
