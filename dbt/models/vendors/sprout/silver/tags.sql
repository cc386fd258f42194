{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('tags', source('bronze', 'sprout_tags'), {
    'tag_id': 'text',
    'text': 'text',
    'type': 'keyword',
}) }}
