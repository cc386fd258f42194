-- depends_on: {{ ref('dim_agent') }}
with our_domains as (
    {{ roster_domains() }}
),

unmatched as (
    select coalesce(agent_email, agent_id, '(blank)') as agent, kpi_date from {{ ref('int_work_sessions') }}
    where exclusion_reason = 'not_on_roster'
    union all
    select coalesce(agent_email, '(blank)') as agent, kpi_date from {{ ref('int_scored_rows') }}
    where exclusion_reason = 'not_on_roster'
),

agents as (
    select
        unmatched.agent,
        {{ email_domain('unmatched.agent') }} as domain_name,
        min(unmatched.kpi_date) as first_date,
        min(judged.kpi_date) as first_judged_date,
        count(judged.kpi_date) as record_count
    from unmatched
    left join {{ ref('int_judged_days') }} as judged on unmatched.kpi_date = judged.kpi_date
    group by unmatched.agent
),

-- An account with no email is reported while it is new.
cases as (
    select agents.agent as case_agent, agents.record_count as case_record_count, agents.first_date as case_first_date
    from agents
    left join our_domains on agents.domain_name = our_domains.domain_name
    where
        agents.record_count > 0
        and (
            our_domains.domain_name is not null
            or (agents.domain_name is null and agents.first_date = agents.first_judged_date)
        )
),

totals as (
    select count(*) as agent_count, coalesce(sum(case_record_count), 0) as record_count from cases
),

figures as (
    select
        totals.agent_count,
        totals.record_count,
        settings.max_missing_agents as threshold,
        case when totals.agent_count > settings.max_missing_agents then totals.agent_count else 0 end as failure_count
    from totals
    cross join {{ source('control', 'settings') }} as settings
)

{{ check_result('case_record_count desc nulls last, case_agent') }}
