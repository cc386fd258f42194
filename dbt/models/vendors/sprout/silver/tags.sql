{{ sheet_history('tags', source('bronze', 'sprout_tags'), {
    'tag_id': 'text',
    'text': 'text',
    'type': 'keyword',
}) }}
