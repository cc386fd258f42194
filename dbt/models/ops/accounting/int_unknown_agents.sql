{{ config(materialized='view') }}

{# Fewer rows outside an assignment's dates may each have a wrong date of their own. #}
{% set fewest_rows = 5 %}

-- XO audits only its own agents.
with unknown_agents as (
    select unmatched.*, doubtful.resembles
    from {{ ref('int_unmatched_rows') }} as unmatched
    left join {{ ref('int_doubtful_agents') }} as doubtful on unmatched.agent = doubtful.agent
    where
        doubtful.agent is not null
        or unmatched.is_one_of_many
        or unmatched.feed = 'qa'
        or (unmatched.is_score and not contains(unmatched.agent, '@'))
),

roster as (
    select * from {{ ref('int_roster_rows') }}
    where coalesce(exclusion_reason, '') not in ('cancelled', 'filtered')
),

spellings as (
    select version_key, lower(eid) as spelling from roster
    union
    select version_key, {{ plain_name('agent_full_name') }} as spelling from roster
    {% for column in ['agent_id', 'agent_email'] %}
        union
        select version_key, lower(listed_value) as spelling from ({{ each_listed('roster', column) }}) as each_value
    {% endfor %}
),

agent_days as (
    {% for column in ['agent', 'agent_as_typed'] %}
        select agent, agent_as_typed, kpi_date, {{ plain_name(column) }} as spelling from unknown_agents
        where resembles is null
        {% if not loop.last %}union{% endif %}
    {% endfor %}
),

-- The roster has this person, so one of their rows is at fault: one that cannot be used, or else the nearest in time.
roster_rows as (
    select agent_days.*, roster.*
    from agent_days
    inner join spellings on agent_days.spelling = spellings.spelling
    inner join roster on spellings.version_key = roster.version_key
    where roster.exclusion_reason is not null or agent_days.kpi_date not between roster.from_date and roster.to_date
    qualify row_number() over (
        partition by agent_days.agent, agent_days.agent_as_typed, agent_days.kpi_date
        order by
            roster.exclusion_reason is null,
            case
                when agent_days.kpi_date < roster.from_date then roster.from_date - agent_days.kpi_date
                else agent_days.kpi_date - roster.to_date
            end,
            roster.version_key
    ) = 1
)

select
    unknown_agents.feed,
    unknown_agents.row_key,
    unknown_agents.agent,
    unknown_agents.is_score,
    unknown_agents.resembles,
    roster_rows.eid as roster_eid,
    roster_rows.agent_full_name as roster_name,
    roster_rows.source_file as roster_file,
    roster_rows.source_row as roster_row,
    roster_rows.from_date,
    roster_rows.to_date,
    roster_rows.is_kept as is_roster_row_deleted,
    roster_rows.exclusion_reason is not null as is_roster_row_unusable,
    roster_rows.version_key is not null and (
        roster_rows.exclusion_reason is not null
        or count(*) over (partition by roster_rows.version_key) >= {{ fewest_rows }}
    ) as is_rosters_fault
from unknown_agents
left join roster_rows
    on
        unknown_agents.agent = roster_rows.agent
        and unknown_agents.agent_as_typed = roster_rows.agent_as_typed
        and unknown_agents.kpi_date = roster_rows.kpi_date
