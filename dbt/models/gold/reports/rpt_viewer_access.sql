with agents as (
    select * from {{ ref('int_agent_descriptions') }}
),

latest as (
    select eid, agent_email, from_date from agents
    qualify row_number() over (partition by eid order by from_date desc nulls last) = 1
),

-- An address that was passed on opens the figures of its newest holder alone, and of nobody if two began on one day.
holders as (
    select eid, agent_email from latest
    qualify
        from_date = max(from_date) over (partition by agent_email)
        and count(*) over (partition by agent_email, from_date) = 1
),

grants as (
    select team_lead_email as viewer_email, eid, from_date, to_date from agents
    union
    select holders.agent_email as viewer_email, agents.eid, agents.from_date, agents.to_date
    from agents
    inner join holders on agents.eid = holders.eid
)

select grants.viewer_email, grants.eid, days.kpi_date
from grants
inner join {{ ref('dim_date') }} as days on days.kpi_date between grants.from_date and grants.to_date
where grants.viewer_email is not null
