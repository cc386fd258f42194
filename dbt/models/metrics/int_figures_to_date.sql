{% set key = 'as_of_date, period, team, eid, metric' %}

with kinds as (
    select 'day' as period, 'week' as pooled_as
    union all
    select 'week' as period, 'week' as pooled_as
    union all
    select 'month' as period, 'month' as pooled_as
),

spans as (
    select
        days.kpi_date as as_of_date,
        kinds.period,
        case when kinds.period = 'day' then days.kpi_date else periods.period_start_date end as first_day,
        periods.has_two_csat_scales,
        periods.has_live_and_written
    from {{ ref('dim_date') }} as days
    cross join kinds
    inner join {{ ref('dim_period') }} as periods
        on
            kinds.pooled_as = periods.period
            and days.kpi_date between periods.period_start_date and periods.period_end_date
),

days as (
    select
        spans.as_of_date,
        spans.period,
        {{ or_all('agents', 'team') }} as team,
        {{ or_all('agents', 'eid') }} as eid,
        figures.metric,
        figures.record_count,
        figures.total,
        figures.divisor,
        targets.target
    from {{ ref('int_figures') }} as figures
    inner join spans on figures.kpi_date between spans.first_day and spans.as_of_date
    {{ join_agent_and_target() }}
    cross join {{ each_and_all('team') }}
    cross join {{ each_and_all('eid') }}
    where
        figures.subject_kind = 'agent'
        and not (team_scopes.is_all and eid_scopes.is_all)
        and (team_scopes.is_all or agents.team is not null)
        and not {{ mixes_scales('figures.metric', 'spans.has_two_csat_scales') }}
        and not {{ mixes_channels('figures.metric', 'spans.has_live_and_written') }}
),

sums as (
    select
        {{ key }},
        sum(days.record_count) as record_count,
        sum(days.total) as total,
        sum(days.divisor) as divisor,
        {{ weighted_target('days.target', 'days') }} as target
    from days
    group by {{ key }}
),

figures as (
    select
        sums.*,
        metrics.is_lower_better,
        {{ figure_value('sums.metric', 'sums.record_count', 'sums.total', 'sums.divisor') }} as metric_value
    from sums
    inner join {{ ref('dim_metric') }} as metrics on sums.metric = metrics.metric
)

select
    {{ key }},
    cast(record_count as bigint) as record_count,
    metric_value,
    {{ as_measure('target') }} as target,
    {{ meets_target() }} as meets_target
from figures
where metric_value is not null
