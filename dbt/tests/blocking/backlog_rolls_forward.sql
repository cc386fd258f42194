with backlogs as (
    select * from {{ ref('agg_backlog_daily') }}
),

terms as (
    select {{ add_days('kpi_date', 1) }} as kpi_date, channel, inbox_id, backlog_count as amount from backlogs
    union all
    select kpi_date, channel, inbox_id, offered_count as amount from {{ ref('agg_queue_daily') }}
    union all
    select left_date as kpi_date, channel, inbox_id, -1 as amount from {{ ref('fct_queued_contacts') }}
    union all
    select kpi_date, channel, inbox_id, -backlog_count as amount from backlogs
)

select kpi_date, channel, inbox_id
from terms
where kpi_date in (select days.kpi_date from {{ ref('int_queue_days') }} as days)
group by kpi_date, channel, inbox_id
having sum(amount) <> 0
