{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'sprout_messages'), {
    'guid': 'id',
    'created_time': 'instant',
    'network': 'keyword',
    'post_type': 'keyword',
    'profile_guid': 'id',
    'from_guid': 'id',
    'text': 'text',
    'internal_sent_by_id': 'id',
    'internal_sent_by_email': 'email',
    'internal_tags': 'text',
    'case_id': 'id',
    'clickthrough_link_long': 'text',
}) }}
