{{ capabilities('messages', ['cases', 'links']) }}
union all
select 'messages' as feed, 'article_links' as capability
from {{ source('control', 'lists') }}
where list_name = 'article_hosts'
