with levels as (
    select kpi_date, channel, coalesce(inbox_id, {{ unassigned() }}) as inbox_id, backlog_count
    from {{ ref('agg_backlog_daily') }}
    where is_xo_inbox
),

queues as (
    select channel, inbox_id, min(kpi_date) as first_day from levels
    group by channel, inbox_id
)

-- On a quiet day a queue has no row there, and its backlog is a true 0.
select
    days.kpi_date,
    queues.channel,
    queues.inbox_id,
    coalesce(levels.backlog_count, 0) as record_count,
    coalesce(levels.backlog_count, 0) as total
from queues
inner join {{ ref('int_queue_days') }} as days on queues.first_day <= days.kpi_date
left join levels
    on days.kpi_date = levels.kpi_date and queues.channel = levels.channel and queues.inbox_id = levels.inbox_id
