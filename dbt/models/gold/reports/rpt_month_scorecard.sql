{% set key = 'month_start_date, subject_kind, subject_id, metric' %}

with months as (
    select * from {{ ref('dim_period') }}
    where period = 'month'
),

kinds as (
    select 'agent' as subject_kind
    union all
    select 'team' as subject_kind
),

-- A team has the days on which its agents were in it.
days as (
    select
        months.period_start_date as month_start_date,
        months.period_end_date,
        kinds.subject_kind,
        case
            when kinds.subject_kind = 'agent' then figures.subject_id
            else coalesce(agents.team_lead, {{ unassigned() }})
        end as subject_id,
        figures.metric,
        figures.record_count,
        figures.total,
        figures.divisor,
        targets.target
    from {{ ref('int_figures') }} as figures
    inner join months on figures.kpi_date between months.period_start_date and months.period_end_date
    cross join kinds
    {{ join_agent_and_target() }}
    where
        figures.subject_kind = 'agent'
        and not {{ mixes_scales('figures.metric', 'months.has_two_csat_scales') }}
        and not {{ mixes_channels('figures.metric', 'months.has_live_and_written') }}
),

sums as (
    select
        {{ key }},
        days.period_end_date,
        sum(days.record_count) as record_count,
        sum(days.total) as total,
        sum(days.divisor) as divisor,
        {{ weighted_target('days.target', 'days') }} as target
    from days
    group by {{ key }}, days.period_end_date
),

people as (
    select
        sums.*,
        metrics.metric_kind,
        metrics.unit_size,
        metrics.is_lower_better,
        {{ figure_value('sums.metric', 'sums.record_count', 'sums.total', 'sums.divisor') }} as metric_value,
        coalesce(agents.agent_full_name, sums.subject_id) as subject_name,
        case when sums.subject_kind = 'team' then sums.subject_id else agents.team_lead end as team_lead
    from sums
    inner join {{ ref('dim_metric') }} as metrics on sums.metric = metrics.metric
    left join {{ ref('int_agent_descriptions') }} as agents
        on
            sums.subject_kind = 'agent'
            and sums.subject_id = agents.eid
            and sums.period_end_date between agents.from_date and agents.to_date
)

select
    period_start_date as month_start_date,
    'client' as subject_kind,
    {{ everything() }} as subject_id,
    {{ everything() }} as subject_name,
    cast(null as varchar) as team_lead,
    channel,
    line_of_business,
    metric,
    record_count,
    total,
    denominator,
    metric_value,
    target,
    meets_target
from {{ ref('rpt_scorecard') }}
where period = 'month' and metric_value is not null

union all

select
    month_start_date,
    subject_kind,
    subject_id,
    subject_name,
    team_lead,
    {{ everything() }} as channel,
    {{ everything() }} as line_of_business,
    metric,
    cast(record_count as bigint) as record_count,
    {{ as_measure('total') }} as total,
    {{ denominator() }} as denominator,
    metric_value,
    {{ as_measure('target') }} as target,
    {{ meets_target() }} as meets_target
from people
