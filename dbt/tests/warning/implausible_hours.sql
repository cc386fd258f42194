{% set began_at = first_instant_of('days.kpi_date') %}

with logged as (
    select kpi_date, eid, logged_time from {{ ref('agg_agent_time_daily') }}
),

run as (
    select * from {{ source('control', 'run') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

extent as (
    select min(kpi_date) as first_day, max(kpi_date) as last_day from logged
),

-- From the client's first hours on. Those that come in a weekly file are not missed for a week, nor are today's.
days as (
    select judged.kpi_date
    from {{ ref('int_judged_days') }} as judged
    inner join extent on judged.kpi_date >= extent.first_day
    inner join run on judged.kpi_date < run.today
    where
        judged.kpi_date <= extent.last_day
        or (
            judged.kpi_date < {{ add_days('run.today', -7) }}
            and exists (
                select 1 from {{ source('control', 'feeds') }} as feeds
                where
                    feeds.is_configured
                    and feeds.feed in (select pieces.feed from {{ ref('fct_time_spans') }} as pieces)
            )
        )
),

clock as (
    select
        days.kpi_date,
        {{ began_at }} as began_at,
        {{ seconds_between(began_at, first_instant_of(add_days('days.kpi_date', 1))) }} as day_length
    from days
    cross join settings
),

-- Only calls cannot overlap. The part of one that came before midnight was logged on the day before.
worked as (
    select
        sessions.kpi_date,
        sessions.eid,
        sum(case
            when sessions.channel = 'Phone' and sessions.handle_time > 0
                then {{ lesser('sessions.handle_time', seconds_between('clock.began_at', 'sessions.ended_at')) }}
        end) as call_time
    from {{ ref('fct_work_sessions') }} as sessions
    inner join clock on sessions.kpi_date = clock.kpi_date
    group by sessions.kpi_date, sessions.eid
),

-- A night shift may not have ended yet.
still_at_work as (
    select distinct time_rows.kpi_date, time_rows.eid
    from {{ ref('int_time_rows') }} as time_rows
    inner join run on time_rows.kpi_date = {{ add_days('run.today', -1) }}
    where time_rows.exclusion_reason = 'still_open' and not time_rows.is_older_version
),

in_two_forms as (
    select kpi_date, eid from {{ ref('fct_time_spans') }}
    group by kpi_date, eid
    having count(started_at) between 1 and count(*) - 1
),

cases as (
    select
        worked.kpi_date as case_kpi_date,
        worked.eid as case_eid,
        case when logged.eid is null then 'work, and no hours' else 'more time on calls than logged' end as case_problem
    from worked
    left join logged on worked.kpi_date = logged.kpi_date and worked.eid = logged.eid
    left join still_at_work on worked.kpi_date = still_at_work.kpi_date and worked.eid = still_at_work.eid
    where still_at_work.eid is null and (logged.eid is null or worked.call_time > logged.logged_time)

    union all

    select
        logged.kpi_date as case_kpi_date,
        logged.eid as case_eid,
        case
            when in_two_forms.eid is null then 'more hours than the day has' else 'both spans and amounts, which add up'
        end as case_problem
    from logged
    inner join clock on logged.kpi_date = clock.kpi_date
    left join in_two_forms on logged.kpi_date = in_two_forms.kpi_date and logged.eid = in_two_forms.eid
    where logged.logged_time > clock.day_length or in_two_forms.eid is not null
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_kpi_date desc nulls last, case_eid, case_problem') }}
