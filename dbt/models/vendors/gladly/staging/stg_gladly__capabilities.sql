{{ capabilities('work_sessions', ['chats', 'links', 'customer_links']) }}
union all
select 'work_sessions' as feed, 'topics' as capability
from {{ source('control', 'feeds') }} as feeds
where feeds.feed = 'conversation_timestamps'
union all
{{ capabilities('conversations', ['closes']) }}
union all
select feed, 'ivr' as capability
from {{ source('control', 'batches') }}
where feed = 'contact_timestamps' and contains(column_names, 'final_ivr_selection')
