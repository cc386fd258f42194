{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ record_history(source('bronze', 'sprout_messages'), {
    'guid': 'text',
    'created_time': 'instant',
    'network': 'keyword',
    'post_type': 'keyword',
    'profile_guid': 'text',
    'from_guid': 'text',
    'text': 'text',
    'internal_sent_by_id': 'text',
    'internal_sent_by_email': 'email',
    'internal_tags': 'text',
    'case_id': 'text',
    'clickthrough_link_long': 'text',
}) }}
