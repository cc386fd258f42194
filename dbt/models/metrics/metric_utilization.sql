with productive_days as (
    select kpi_date, eid from {{ ref('agg_agent_time_daily') }}
    where productive_time > 0
),

-- Where no source times its contacts, occupancy is unknown and not 0.
knowable as (
    select count(handle_time) > 0 as has_times from {{ ref('fct_work_sessions') }}
),

spans as (
    select hours.*, knowable.has_times
    from {{ ref('metric_hours') }} as hours
    cross join knowable
    where hours.productive_hours is not null
),

sessions as (
    select work.*, days.eid is not null as has_productive_time
    from {{ ref('metric_work') }} as work
    left join productive_days as days on work.kpi_date = days.kpi_date and work.eid = days.eid
    where exists (select 1 from productive_days)
)

select
    {{ record_columns() }},
    case when has_times then 0 end as occupancy,
    productive_hours as occupancy__divisor,
    0 as contacts_per_hour,
    productive_hours as contacts_per_hour__divisor
from spans

union all by name

select
    feed, source_file, source_row, row_key, batch_id, kpi_date, eid, agent_as_given, cast(null as varchar) as channel,
    cast(null as varchar) as inbox_id, customer_id, conversation_id, item_id, unreadable_values,
    coalesce(exclusion_reason, case when not has_productive_time then 'no_productive_time' end) as exclusion_reason,
    handle_time + coalesce(after_contact_time, 0) as occupancy,
    0 as occupancy__divisor,
    1 as contacts_per_hour,
    0 as contacts_per_hour__divisor
from sessions
