select
    'messages' as feed,
    messages.source_file,
    messages.source_row,
    messages.row_key,
    messages.arrived_at,
    {{ local_day('messages.sent_at') }} as kpi_date,
    messages.message_id as record_id,
    messages.exclusion_reason,
    messages.unreadable_values
from {{ ref('int_messages') }} as messages
cross join {{ source('control', 'settings') }} as settings
where not messages.is_from_brand and coalesce(messages.exclusion_reason, messages.unreadable_values) is not null
union all by name
select
    'cases' as feed,
    {{ origin() }},
    'unreadable' as exclusion_reason,
    {{ faults_needing('case_id') }} as unreadable_values
from {{ ref('cases') }}
where case_id is null
{{ and_rows_of_other_feeds('sprout', judged=['messages', 'cases']) }}
