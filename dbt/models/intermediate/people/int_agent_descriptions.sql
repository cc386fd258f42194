{{ config(tags=['compared']) }}

with roster as (
    select * from {{ ref('int_roster_rows') }}
    where exclusion_reason is null
),

-- Ties beyond the agent id go by the row's values, so that sorting the sheet changes nothing.
one_per_start as (
    select * from roster
    qualify row_number() over (
        partition by eid, from_date
        order by
            is_kept asc,
            agent_id desc nulls last,
            to_date desc nulls last,
            agent_email desc nulls last,
            agent_full_name desc nulls last,
            team_lead desc nulls last,
            site desc nulls last,
            team_lead_email desc nulls last
    ) = 1
)

select
    eid,
    from_date,
    {{ last_day_of_period('eid') }} as to_date,
    agent_id,
    agent_email,
    agent_full_name,
    team_lead,
    site,
    team_lead_email,
    case
        when min(team_lead_email) over (partition by team_lead) <> max(team_lead_email) over (partition by team_lead)
            then team_lead || coalesce(' <' || team_lead_email || '>', '')
        else team_lead
    end as team
from one_per_start
