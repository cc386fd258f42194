with parts as (
    select kpi_date, eid, contact_share as contacts from {{ ref('agg_handle_time_topic_daily') }}
    union all
    select kpi_date, eid, -1 as contacts from {{ ref('int_agent_activity') }}
    where activity_kind = 'work_sessions' and not is_untagged
)

select kpi_date, eid, sum(contacts) as remainder
from parts
group by kpi_date, eid
having abs(sum(contacts)) > 0.000001
