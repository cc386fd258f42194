-- A month's invoice: billable hours at each day's rate, and a bonus or a penalty for each metric that has bands.
with rates as (
    select
        valid_from,
        lead(valid_from) over (order by valid_from) as replaced_on,
        hourly_rate
    from {{ source('tables', 'rate_card') }}
),

-- A day before the first rate keeps its hours and has no amount, so that a test fails.
hours as (
    select
        cast(date_trunc('month', days.kpi_date) as date) as month_start,
        rates.valid_from,
        rates.hourly_rate,
        cast(round(sum(days.billable_time) / 3600, 2) as decimal(18, 2)) as hours
    from {{ ref('agg_agent_time_daily') }} as days
    left join rates
        on days.kpi_date >= rates.valid_from and (days.kpi_date < rates.replaced_on or rates.replaced_on is null)
    group by 1, 2, 3
),

hour_lines as (
    select
        month_start,
        'hours from ' || coalesce(cast(valid_from as varchar), 'before the first rate') as item,
        'Billable hours' as description,
        hours as quantity,
        hourly_rate as unit_price,
        round(hours * hourly_rate, 2) as amount
    from hours
),

bases as (
    select month_start, sum(amount) as amount
    from hour_lines
    group by month_start
),

-- The scorecard also has rows for each channel and line of business. (All) is the client as a whole.
results as (
    select period_start_date as month_start, metric, metric_value
    from {{ ref('rpt_scorecard') }}
    where period = 'month' and channel = '(All)' and line_of_business = '(All)' and metric_value is not null
),

bonus_lines as (
    select
        results.month_start,
        results.metric as item,
        bands.band as description,
        cast(bands.bonus * 0.01 as decimal(9, 6)) as quantity,
        bases.amount as unit_price,
        round(bases.amount * cast(bands.bonus * 0.01 as decimal(9, 6)), 2) as amount
    from results
    inner join bases on results.month_start = bases.month_start
    inner join {{ source('tables', 'bonus_bands') }} as bands
        on results.metric = bands.metric
        and (results.metric_value >= bands.at_least or bands.at_least is null)
        and (results.metric_value < bands.below or bands.below is null)
),

all_lines as (
    select * from hour_lines
    union all
    select * from bonus_lines
)

select
    month_start,
    item,
    description,
    cast(quantity as decimal(18, 4)) as quantity,
    cast(unit_price as decimal(18, 4)) as unit_price,
    cast(amount as decimal(18, 2)) as amount
from all_lines
