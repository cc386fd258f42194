-- depends_on: {{ ref('dim_agent') }}
with in_use as (
    select * from {{ ref('int_roster_rows') }}
    where exclusion_reason is null and not is_kept
),

-- Once for each account in its cell.
roster as (
    select
        in_use.source_row, in_use.eid, in_use.agent_email, in_use.from_date, in_use.to_date,
        nullif(trim(cast(listed.value as varchar)), '') as agent_id
    from in_use
    {{ join_each_match("coalesce(in_use.agent_id, ' ')", '([^,;]+)', 'listed') }}
),

-- One person's rows may overlap, as when they change team. Two people's may not.
cases as (
    select distinct
        earlier.source_row as case_source_row,
        earlier.eid as case_eid,
        later.source_row as case_other_source_row,
        later.eid as case_other_eid,
        case when earlier.agent_id = later.agent_id then 'Agent ID' else 'Email' end as case_shared
    from roster as earlier
    inner join roster as later
        on earlier.eid < later.eid and (earlier.agent_id = later.agent_id or earlier.agent_email = later.agent_email)
    inner join {{ ref('int_judged_days') }} as judged
        on
            judged.kpi_date between earlier.from_date and earlier.to_date
            and judged.kpi_date between later.from_date and later.to_date
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_source_row, case_other_source_row') }}
