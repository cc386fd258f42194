with parts as (
    select kpi_date, eid, contact_share as contacts from {{ ref('agg_handle_time_topic_daily') }}
    union all
    select kpi_date, eid, untagged_contact_count - contact_count as contacts from {{ ref('agg_agent_daily') }}
)

select kpi_date, eid, sum(contacts) as remainder
from parts
group by kpi_date, eid
having abs(sum(contacts)) > 0.000001
