-- depends_on: {{ ref('dim_agent') }}
with teams as (
    select
        eid,
        from_date,
        coalesce(team_lead, 'no lead') || coalesce(' at ' || site, '') as team,
        max(to_date) as to_date,
        min(source_row) as source_row
    from {{ ref('int_roster_rows') }}
    where exclusion_reason is null and not is_kept
    group by all
),

-- The row with the latest start describes a person, whatever its end, so two with one start leave it to chance.
conflicts as (
    select
        eid,
        from_date,
        max(to_date) as to_date,
        {{ joined_text("team || ' (row ' || cast(source_row as varchar) || ')'") }} as teams
    from teams
    group by eid, from_date
    having count(distinct {{ plain_name('team') }}) > 1
),

cases as (
    select distinct conflicts.eid as case_eid, conflicts.teams as case_teams
    from conflicts
    inner join {{ ref('int_judged_days') }} as judged
        on judged.kpi_date between conflicts.from_date and conflicts.to_date
),

figures as (
    select count(distinct case_eid) as failure_count from cases
)

{{ check_result('case_eid, case_teams') }}
