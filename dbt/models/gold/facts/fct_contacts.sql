{% set described = 'contact_id, kpi_date, kpi_hour, conversation_id, customer_id, channel, inbox_id, ended_at, eid' %}
{% set is_transferred = shares_key(ref('fct_work_sessions'), ['contact_id']) %}

select {{ described }}, handle_time, 1 as agent_count
from {{ ref('fct_work_sessions') }}
where not {{ is_transferred }}

union all

select
    {{ described }},
    {{ as_measure('sum(sessions.handle_time) over (partition by sessions.contact_id)') }} as handle_time,
    count(*) over (partition by sessions.contact_id) as agent_count
from {{ ref('fct_work_sessions') }} as sessions
where {{ is_transferred }}
qualify row_number() over (
    partition by sessions.contact_id
    order by sessions.handle_time desc nulls last, sessions.eid desc nulls last, sessions.agent_id desc nulls last
) = 1
