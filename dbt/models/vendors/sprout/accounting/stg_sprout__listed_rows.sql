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
where not messages.is_from_brand and messages.exclusion_reason is not null
{{ and_rows_of_other_feeds('sprout', judged=['messages', 'cases']) }}
