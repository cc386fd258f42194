{% set whole = 'partition by period, period_start_date, metric' %}

with sums as (
    select
        periods.period,
        periods.period_start_date,
        topic_sums.kpi_date >= periods.period_start_date as is_current,
        topic_sums.topic_id,
        {{ sum_metric_measures('topic_sums') }}
    from {{ ref('int_topic_sums') }} as topic_sums
    inner join {{ ref('dim_period') }} as periods
        on topic_sums.kpi_date between periods.previous_start_date and periods.period_end_date
    where topic_sums.counting = 'shared'
    group by all
),

parts as (
    select sums.period, sums.period_start_date, sums.is_current, sums.topic_id, metrics.metric, {{ unpivot_metric() }}
    from sums
    cross join {{ ref('dim_metric') }} as metrics
    where metrics.metric_kind <> 'count'
),

-- 0 is the period before, and 1 this one.
paired as (
    select
        period,
        period_start_date,
        metric,
        topic_id,
        sum(case when is_current then 0 else record_count end) as count_0,
        sum(case when is_current then 0 else total end) as total_0,
        sum(case when is_current then record_count else 0 end) as count_1,
        sum(case when is_current then total else 0 end) as total_1
    from parts
    where record_count > 0
    group by period, period_start_date, metric, topic_id
),

weighted as (
    select
        *,
        {% for at in [0, 1] %}
            {% set count, total = 'count_' ~ at, 'total_' ~ at %}
            {% set all_counts = 'sum(' ~ count ~ ') over (' ~ whole ~ ')' %}
            {{ quotient(count, all_counts) }} as weight_{{ at }},
            {{ quotient(total, count) }} as mean_{{ at }},
            {{ ratio('sum(' ~ total ~ ') over (' ~ whole ~ ')', all_counts) }} as overall_{{ at }},
        {% endfor %}
        row_number() over ({{ whole }} order by count_0 + count_1 desc nulls last, topic_id asc) = 1 as is_largest
    from paired
),

-- A topic that one period lacks has only the other's mean, so all of its effect is mix.
effects as (
    select
        *,
        {{ as_measure(
            '(weight_1 - weight_0) * 0.5'
            ~ ' * (coalesce(mean_0, mean_1) + coalesce(mean_1, mean_0) - cast(overall_0 + overall_1 as double))'
        ) }} as mix_effect,
        {{ as_measure('(weight_0 + weight_1) * 0.5 * coalesce(mean_1 - mean_0, 0)') }} as within_effect
    from weighted
    where overall_0 is not null and overall_1 is not null
),

-- The millionths that rounding leaves go to the largest topic, so that the parts add up to the scorecard's change.
settled as (
    select
        *,
        mix_effect + case
            when is_largest then overall_1 - overall_0 - sum(mix_effect + within_effect) over ({{ whole }}) else 0
        end as settled_mix_effect
    from effects
)

select
    settled.period,
    settled.period_start_date,
    settled.metric,
    settled.topic_id,
    tree.topic_name,
    {{ as_measure('settled.weight_0') }} as previous_share,
    {{ as_measure('settled.weight_1') }} as share,
    {{ as_measure('settled.mean_0') }} as previous_value,
    {{ as_measure('settled.mean_1') }} as metric_value,
    {{ as_measure('settled.settled_mix_effect') }} as mix_effect,
    settled.within_effect,
    {{ as_measure('settled.settled_mix_effect + settled.within_effect') }} as total_effect,
    periods.is_complete
from settled
inner join {{ ref('dim_topic_tree') }} as tree on settled.topic_id = tree.topic_id
inner join {{ ref('dim_period') }} as periods
    on settled.period = periods.period and settled.period_start_date = periods.period_start_date
where
    not {{ mixes_scales('settled.metric', 'periods.has_new_csat_scale') }}
    and not {{ mixes_channels('settled.metric', 'periods.has_live_and_written_with_previous') }}
