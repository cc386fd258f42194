{{ capabilities('work_sessions', ['chats', 'topics', 'links', 'customer_links']) }}
union all
{{ capabilities('conversations', ['closes']) }}
union all
select feed, 'ivr' as capability
from {{ source('control', 'batches') }}
where feed = 'contact_timestamps' and contains(column_names, 'final_ivr_selection')
