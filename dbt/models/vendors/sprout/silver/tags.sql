{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('tags', source('bronze', 'sprout_tags'), {
    'tag_id': 'id',
    'text': 'text',
    'type': 'keyword',
}) }}
