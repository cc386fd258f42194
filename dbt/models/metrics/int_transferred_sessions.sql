-- The session of the agent whom fct_contacts names stands for the contact.
select sessions.feed, sessions.row_key, sessions.kpi_date, sessions.channel, sessions.inbox_id
from {{ ref('metric_work') }} as sessions
inner join {{ ref('fct_contacts') }} as contacts on sessions.item_id = contacts.contact_id and contacts.agent_count > 1
where sessions.exclusion_reason is null
qualify row_number() over (
    partition by sessions.item_id
    order by
        sessions.eid <> contacts.eid asc, sessions.handle_time desc nulls last, sessions.agent_as_given desc nulls last
) > 1
