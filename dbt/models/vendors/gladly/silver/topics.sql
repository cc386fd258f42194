{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('topics', source('bronze', 'gladly_topics'), {
    'id': 'id',
    'name': 'text',
    'parent_id': 'id',
}) }}
