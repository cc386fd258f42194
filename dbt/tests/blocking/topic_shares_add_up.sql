with parts as (
    select kpi_date, eid, contact_share as contacts from {{ ref('agg_handle_time_topic_daily') }}
    union all
    select kpi_date, eid, -1 as contacts from {{ ref('fct_work_sessions') }}
    where conversation_id in (select topics.conversation_id from {{ ref('int_active_topics') }} as topics)
)

select kpi_date, eid, sum(contacts) as remainder
from parts
group by kpi_date, eid
having abs(sum(contacts)) > 0.000001
