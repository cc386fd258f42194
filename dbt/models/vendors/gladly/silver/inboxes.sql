{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('inboxes', source('bronze', 'gladly_inboxes'), {
    'id': 'id',
    'name': 'text',
}) }}
