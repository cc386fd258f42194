select
    feed,
    'direction' as column_name,
    direction as found_value,
    date_trunc('hour', queued_at) as seen_at,
    count(*) as row_count
from {{ ref('int_contact_log_rows') }}
where direction not in ('INBOUND', 'OUTBOUND') and {{ is_sound_log_row() }}
group by all
