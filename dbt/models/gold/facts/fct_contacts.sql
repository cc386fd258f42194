with sessions as (
    select * from {{ ref('fct_work_sessions') }}
)

select
    sessions.contact_id,
    sessions.kpi_date,
    sessions.kpi_hour,
    sessions.conversation_id,
    sessions.customer_id,
    sessions.channel,
    sessions.inbox_id,
    sessions.ended_at,
    sessions.eid,
    {{ as_measure('sum(sessions.handle_time) over (partition by sessions.contact_id)') }} as handle_time,
    count(*) over (partition by sessions.contact_id) as agent_count
from sessions
qualify row_number() over (
    partition by sessions.contact_id
    order by sessions.handle_time desc nulls last, sessions.eid desc nulls last, sessions.agent_id desc nulls last
) = 1
