-- depends_on: {{ ref('dim_agent') }}
with agents as (
    select
        unmatched.agent,
        min(unmatched.kpi_date) as first_date,
        min(judged.kpi_date) as first_judged_date,
        count(judged.kpi_date) as record_count
    from {{ ref('int_unmatched_rows') }} as unmatched
    left join {{ ref('int_judged_days') }} as judged on unmatched.kpi_date = judged.kpi_date
    group by unmatched.agent
),

-- One who could be anyone's, as an account with no email could, is reported while new.
cases as (
    select
        agents.agent as case_agent,
        coalesce(', like ' || doubtful.resembles, '') as case_hint,
        agents.record_count as case_record_count,
        agents.first_date as case_first_date
    from agents
    left join {{ ref('int_doubtful_agents') }} as doubtful on agents.agent = doubtful.agent
    where
        agents.record_count > 0
        and (
            doubtful.is_likely_ours
            or (
                agents.first_date = agents.first_judged_date
                and (doubtful.agent is not null or not contains(agents.agent, '@'))
            )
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
