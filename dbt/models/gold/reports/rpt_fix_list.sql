{% set cause = 'partition by feed, fault, coalesce(shared_cause, row_key)' %}

-- A faulty row of the roster speaks for the rows that it holds up, and is not one of them.
with causes as (
    select
        *,
        min(kpi_date) over ({{ cause }}) as first_date,
        max(kpi_date) over ({{ cause }}) as last_date,
        count(*) over ({{ cause }}) as fault_count,
        {{ count_where('held_feed <> feed') }} over ({{ cause }}) as held_count
    from {{ ref('int_row_faults') }}
    qualify row_number() over (
        {{ cause }}
        order by held_feed <> feed asc, kpi_date desc nulls last, source_file asc, source_row asc, held_row_key asc
    ) = 1
)

select
    causes.feed,
    causes.source_file,
    causes.source_row,
    causes.row_key,
    causes.last_date as kpi_date,
    causes.fault,
    causes.fault_detail,
    causes.is_counted,
    causes.fix,
    causes.eid,
    coalesce(agents.agent_full_name, causes.agent_as_given) as agent,
    causes.record,
    causes.repeats_source_file,
    causes.repeats_source_row,
    coalesce(nullif(causes.held_count, 0), causes.fault_count) as row_count,
    causes.first_date,
    causes.is_counted_in_queue_only
from causes
left join {{ ref('dim_agent') }} as agents on causes.eid = agents.eid
