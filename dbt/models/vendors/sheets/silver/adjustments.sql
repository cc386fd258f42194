{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ sheet_history('adjustments', source('bronze', 'gsheet_adjustments'), {
    'feed': 'keyword',
    'record': 'text',
    'action': 'keyword',
    'value': 'text',
    'reason': 'text',
    'approver': 'text',
    'approved_on': 'moment',
    'agent_email': 'email',
    'date': 'moment',
    'is_filtered': 'marked',
}) }}
