{{ config(materialized='table') }}

-- "Care" and "care" are one line of business, as they are for a target.
with inboxes as (
    select inbox_id, min(line_of_business) over (partition by upper(line_of_business)) as line_of_business
    from {{ ref('dim_inbox') }}
),

sums as (
    select sums.*, coalesce(inboxes.line_of_business, {{ unassigned() }}) as line_of_business
    from {{ ref('int_daily_sums') }} as sums
    left join inboxes on sums.inbox_id = inboxes.inbox_id
),

days as (
    select
        sums.metric,
        sums.kpi_date,
        {{ or_all('sums', 'channel') }} as channel,
        {{ or_all('sums', 'line_of_business') }} as line_of_business,
        cast(sum(sums.record_count) as bigint) as record_count,
        {{ as_measure('sum(sums.total)') }} as total,
        sum(sums.total_squared) as total_squared,
        {{ as_measure('sum(sums.divisor)') }} as divisor
    from sums
    cross join {{ each_and_all('channel') }}
    cross join {{ each_and_all('line_of_business') }}
    where sums.channel is not null or (channel_scopes.is_all and line_of_business_scopes.is_all)
    group by all
),

targets as (
    select *, {{ last_day_of_period('metric, channel, line_of_business') }} as to_date
    from {{ ref('int_target_rows') }}
    where exclusion_reason is null and period is null
)

select days.*, targets.target
from days
left join targets
    on
        days.metric = targets.metric
        and days.kpi_date between targets.from_date and targets.to_date
        and days.channel = coalesce(targets.channel, days.channel)
        and upper(days.line_of_business) = coalesce(targets.line_of_business, upper(days.line_of_business))
qualify
    row_number() over (
        partition by days.metric, days.kpi_date, days.channel, days.line_of_business
        order by targets.channel is null asc, targets.line_of_business is null asc
    ) = 1
-- Stored by day, so that a view of one period reads only its part of the table.
order by days.kpi_date
