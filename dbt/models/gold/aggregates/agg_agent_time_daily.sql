{% set totals = {
    'productive_time': "status_class = 'productive'",
    'billable_time': "status_class in ('productive', 'billable')",
    'unbilled_time': "status_class = 'unbilled'",
    'unclassified_time': "status_class = 'unclassified'",
} %}

with logged as (
    select
        kpi_date,
        eid,
        {% for name, condition in totals.items() %}
            {{ as_measure('sum(case when ' ~ condition ~ ' then seconds else 0 end)') }} as {{ name }},
        {% endfor %}
        {{ as_measure('sum(seconds)') }} as logged_time
    from {{ ref('fct_time_spans') }}
    group by kpi_date, eid
),

worked as (
    select kpi_date, eid, count(*) as contact_count, sum(handle_time + coalesce(after_contact_time, 0)) as busy_time
    from {{ ref('fct_work_sessions') }}
    group by kpi_date, eid
),

-- Where no source times its contacts, occupancy is unknown and not 0.
knowable as (
    select case when count(busy_time) > 0 then 0 end as idle_time from worked
)

select
    logged.kpi_date,
    logged.eid,
    {{ agent_description() }},
    logged.logged_time,
    {% for name in totals %}
        logged.{{ name }},
    {% endfor %}
    coalesce(worked.contact_count, 0) as contact_count,
    {{ as_measure('coalesce(worked.busy_time, 0)') }} as busy_time,
    {{ ratio('coalesce(worked.busy_time, knowable.idle_time)', 'logged.productive_time') }} as occupancy,
    {{ ratio('3600 * coalesce(worked.contact_count, 0)', 'logged.productive_time') }} as contacts_per_hour
from logged
cross join knowable
inner join {{ ref('int_agent_descriptions') }} as agents
    on logged.eid = agents.eid and logged.kpi_date between agents.from_date and agents.to_date
left join worked on logged.eid = worked.eid and logged.kpi_date = worked.kpi_date
