select feed, 'older_version' as step, sum(version_count - 1) as row_count, cast(null as varchar) as gold_table
from {{ ref('int_contact_log_rows') }}
group by feed
union all
select feeds.feed, 'in_gold' as step, count(sessions.feed) as row_count, 'fct_work_sessions' as gold_table
from {{ source('control', 'feeds') }} as feeds
left join {{ ref('fct_work_sessions') }} as sessions on feeds.feed = sessions.feed
where feeds.vendor = 'contact_log'
group by feeds.feed
