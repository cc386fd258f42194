with productive_days as (
    select kpi_date as productive_date, eid as productive_eid from {{ ref('agg_agent_time_daily') }}
    where productive_time > 0
),

-- Where no source times its contacts, occupancy is unknown and not 0.
knowable as (
    select count(handle_time) > 0 as has_times from {{ ref('fct_work_sessions') }}
)

select
    {{ record_columns() }},
    case when knowable.has_times then 0 end as occupancy,
    productive_hours as occupancy__divisor,
    0 as contacts_per_hour,
    productive_hours as contacts_per_hour__divisor
from {{ ref('metric_hours') }}
cross join knowable
where productive_hours is not null

union all by name

select
    feed, source_file, source_row, row_key, batch_id, kpi_date, eid, agent_as_given, cast(null as varchar) as channel,
    cast(null as varchar) as inbox_id, customer_id, conversation_id, item_id, unreadable_values,
    coalesce(exclusion_reason, case when productive_eid is null then 'no_productive_time' end) as exclusion_reason,
    handle_time + coalesce(after_contact_time, 0) as occupancy,
    0 as occupancy__divisor,
    1 as contacts_per_hour,
    0 as contacts_per_hour__divisor
from {{ ref('metric_work') }}
left join productive_days on kpi_date = productive_date and eid = productive_eid
where exists (select 1 from productive_days)
