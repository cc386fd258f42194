-- depends_on: {{ ref('dim_agent') }}
with in_use as (
    select * from {{ ref('int_roster_rows') }}
    where exclusion_reason is null and not is_kept
),

claims as (
    {% for column, header in [('agent_id', 'Agent ID'), ('agent_email', 'Email')] %}
        select source_row, eid, from_date, to_date, '{{ header }}' as header, listed_value
        from ({{ each_listed('in_use', column) }}) as each_value
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- One person's rows may overlap, as when they change team. Two people's may not.
cases as (
    select
        earlier.source_row as case_source_row,
        earlier.eid as case_eid,
        later.source_row as case_other_source_row,
        later.eid as case_other_eid,
        min(earlier.header) as case_shared
    from claims as earlier
    inner join claims as later
        on earlier.eid < later.eid and earlier.header = later.header and earlier.listed_value = later.listed_value
    inner join {{ ref('int_judged_days') }} as judged
        on
            judged.kpi_date between earlier.from_date and earlier.to_date
            and judged.kpi_date between later.from_date and later.to_date
    group by earlier.source_row, earlier.eid, later.source_row, later.eid
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_source_row, case_other_source_row') }}
