{% set borrowed = borrowed_records() %}
{% set fewest_records = 20 %}
{# In standard deviations of one record: with enough records, any gap at all would be significant. #}
{% set smallest_gap = 0.2 %}
{# 5% for a whole review: both tails of four metrics. Each metric divides it among those whom it compares. #}
{% set false_flag_chance = 0.05 / 8 %}
{% set peers = 'period, period_start_date, subject_kind, metric' %}
{% set extreme_record = 'coalesce(highest_value - lowest_value, ' ~ quotient('expected_total', 'record_count') ~ ')' %}
{# Null where nobody else did that work. #}
{% set unborrowed_excess = 'total - weight * ' ~ quotient('cell_total', 'cell_record_count') %}
{% set moments = {'mean': 'total', 'square': 'total_squared'} %}

with kinds as (
    select 'agent' as subject_kind
    union all
    select 'team' as subject_kind
),

agent_sums as (
    {{ sums_by_kind_of_work() }}
),

sums as (
    select
        agent_sums.period,
        agent_sums.period_start_date,
        kinds.subject_kind,
        case when kinds.subject_kind = 'agent' then agent_sums.eid else agent_sums.team_lead end as subject_id,
        agent_sums.channel,
        agent_sums.kind_of_work,
        {{ sum_metric_measures('agent_sums') }}
    from agent_sums
    cross join kinds
    group by all
),

parts as (
    select
        sums.period, sums.period_start_date, sums.subject_kind, sums.subject_id, sums.channel, sums.kind_of_work,
        metrics.metric, metrics.metric_kind, metrics.is_lower_better, {{ scale_in_period() }},
        {{ unpivot_metric() }}
    from sums
    cross join {{ ref('dim_metric') }} as metrics
    inner join {{ ref('dim_period') }} as periods
        on sums.period = periods.period and sums.period_start_date = periods.period_start_date
    where metrics.metric_kind <> 'count' and metrics.is_agents_doing and metrics.metric in {{ work_metric_list() }}
),

others as (
    select
        {{ others_sums(peers, 'subject_id', ['record_count', 'total', 'total_squared']) }}
        *
    from parts
    where record_count > 0
),

cells as (
    select
        *,
        {% for moment, part in moments.items() %}
            {{ others_mean(part) }} as expected_{{ moment }},
        {% endfor %}
        cast(record_count as double) as weight
    from others
),

spreads as (
    select
        *,
        {{ pooled_variance(
            'overall_record_count * abs(expected_square - power(expected_mean, 2))',
            'overall_record_count',
            'expected_mean',
        ) }} as record_variance
    from cells
),

-- A gap is uncertain twice over: in the subject's own records, and in what the others' records predict.
subjects as (
    select
        {{ peers }},
        subject_id,
        metric_kind,
        is_lower_better,
        lowest_value,
        highest_value,
        sum(record_count) as record_count,
        sum(total) as total,
        sum(total_squared) as total_squared,
        min(overall_record_count) as others_count,
        sum({{ as_measure('weight * expected_mean', places=12) }}) as expected_total,
        sum({{ as_measure(unborrowed_excess) }}) as unborrowed_excess,
        sum({{ as_wide_measure('weight * record_variance') }}) as own_variance,
        sum({{ as_wide_measure(quotient('power(weight, 2) * record_variance', 'cell_record_count + ' ~ borrowed)) }})
            as prediction_variance
    from spreads
    group by {{ peers }}, subject_id, metric_kind, is_lower_better, lowest_value, highest_value
),

estimates as (
    select
        *,
        {{ estimate() }},
        {{ ratio('expected_total', 'record_count') }} as expected_value,
        record_count >= {{ fewest_records }} and others_count >= {{ fewest_records }} as has_enough,
        {{ normal_quantile(quotient(false_flag_chance, 'count(*) over (partition by ' ~ peers ~ ')')) }}
        * {{ quotient(root('own_variance + prediction_variance'), 'record_count') }}
        -- Scores and times are skewed, so one extreme record is allowed on top of what the normal curve expects.
        + {{ quotient(extreme_record, 'record_count') }} as chance_gap,
        {{ smallest_gap }} * {{ root(quotient('own_variance', 'record_count')) }} as trivial_gap
    from subjects
),

gaps as (
    select
        *,
        {{ as_measure('metric_value - expected_value') }} as gap,
        {{ as_measure('case when chance_gap > trivial_gap then chance_gap else trivial_gap end') }} as gap_to_flag
    from estimates
)

select
    gaps.period,
    gaps.period_start_date,
    gaps.subject_kind,
    gaps.subject_id,
    coalesce(agents.agent_full_name, gaps.subject_id) as subject_name,
    case when gaps.subject_kind = 'team' then gaps.subject_id else agents.team_lead end as team_lead,
    gaps.metric,
    cast(gaps.record_count as bigint) as record_count,
    gaps.metric_value,
    {{ within_scale() }},
    gaps.expected_value,
    gaps.gap,
    gaps.gap_to_flag,
    case
        when not gaps.has_enough then 'too_few'
        when abs(gaps.gap) <= gaps.gap_to_flag then 'as_expected'
        -- A specialist's gap can rest on what was borrowed from easier topics.
        when coalesce(gaps.unborrowed_excess, 0) * sign(gaps.gap) <= gaps.gap_to_flag * gaps.record_count then 'too_few'
        when (gaps.gap < 0) = gaps.is_lower_better then 'better'
        else 'worse'
    end as verdict,
    periods.is_complete
from gaps
inner join {{ ref('dim_period') }} as periods
    on gaps.period = periods.period and gaps.period_start_date = periods.period_start_date
left join {{ ref('int_agent_descriptions') }} as agents
    on
        gaps.subject_kind = 'agent'
        and gaps.subject_id = agents.eid
        and periods.period_end_date between agents.from_date and agents.to_date
where not {{ mixes_scales('gaps.metric', 'periods.has_two_csat_scales') }}
