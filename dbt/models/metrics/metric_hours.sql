-- One span can count in several pieces.
select
    feed, source_file, source_row,
    row_key || ' ' || coalesce(cast({{ seconds_between('cast(kpi_date as timestamp)', 'started_at') }} as varchar), '')
        as row_key,
    batch_id, kpi_date, eid, agent_as_given, cast(null as varchar) as channel, cast(null as varchar) as inbox_id,
    cast(null as varchar) as customer_id, cast(null as varchar) as conversation_id, status as item_id,
    cast(null as varchar) as exclusion_reason, cast(null as varchar) as unreadable_values,
    case when status_class = 'productive' then seconds end as productive_hours,
    case when status_class in ('productive', 'billable') then seconds end as billable_hours
from {{ with_origin('fct_time_spans', 'int_time_rows', 'row_key') }}
