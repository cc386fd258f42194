{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('users', source('bronze', 'sprout_users'), {
    'id': 'id',
    'name': 'text',
    'email': 'email',
}) }}
