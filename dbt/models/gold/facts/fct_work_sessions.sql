select
    sessions.contact_id,
    sessions.agent_id,
    sessions.eid,
    sessions.kpi_date,
    sessions.kpi_hour,
    sessions.conversation_id,
    sessions.customer_id,
    sessions.channel,
    sessions.direction,
    sessions.status,
    sessions.inbox_id,
    inboxes.inbox_name,
    inboxes.line_of_business,
    sessions.started_at,
    sessions.ended_at,
    sessions.handle_time,
    sessions.after_contact_time,
    sessions.hold_time,
    sessions.first_response_time,
    sessions.ivr_selection,
    sessions.feed
from {{ ref('int_work_sessions') }} as sessions
left join {{ ref('dim_inbox') }} as inboxes on sessions.inbox_id = inboxes.inbox_id
where sessions.exclusion_reason is null
