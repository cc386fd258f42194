{# Written by `make format` from the feed's declaration. Do not edit. -#}
{{ config(tags=['core']) }}

{{ sheet_history('roster', source('bronze', 'gsheet_roster'), {
    'eid': 'id',
    'full_name': 'text',
    'email': 'email',
    'client': 'text',
    'agent_id': 'id',
    'other_emails': 'email',
    'team_lead': 'text',
    'team_lead_email': 'email',
    'site': 'text',
    'start_date': 'day',
    'end_date': 'day',
    'is_filtered': 'marked',
}) }}
