{# Doubles are used within a row alone. Whatever is summed over rows is a decimal, so that order cannot matter. #}

{% macro quotient(dividend, divisor) -%}
    (cast({{ dividend }} as double) / nullif(cast({{ divisor }} as double), 0))
{%- endmacro %}


{# Room for sums of squares. #}
{% macro as_wide_measure(number) -%}
    cast({{ number }} as decimal(38, 6))
{%- endmacro %}


{# Rounding can leave a variance a hair below zero, and both warehouses refuse its root. #}
{% macro root(number) -%}
    sqrt(abs({{ number }}))
{%- endmacro %}


{# A variance with two imagined records pooled in, spread as widely as the scale suggests. A time's scale is its mean. #}
{% macro pooled_variance(squared_deviations, freedom, mean) -%}
    {%- set prior = 'coalesce(power((highest_value - lowest_value) * 0.25, 2), power(' ~ mean ~ ', 2))' -%}
    {{ quotient('(' ~ squared_deviations ~ ') + 2 * ' ~ prior, freedom ~ ' + 2') }}
{%- endmacro %}


{#
    A metric's value and 95% interval, from record_count, total and total_squared and dim_metric's columns: Wilson's
    for a rate, Student's for a score or a time, and none for the rest. The ends may lie off the scale; see within_scale.
#}
{% macro estimate(divisor='null') -%}
    {%- set n, mean = 'cast(record_count as double)', quotient('total', 'record_count') -%}
    {%- set student = '(1.96 + ' ~ quotient(2.4, n ~ ' + 1') ~ ' + ' ~ quotient(3.6, 'power(' ~ n ~ ' + 1, 2)') ~ ')' -%}
    {%- set variance = pooled_variance('cast(total_squared as double) - cast(total as double) * ' ~ mean, n ~ ' - 1', mean) -%}
    {{ figure_value('metric', 'record_count', 'total', divisor) }} as metric_value,
    case
        when metric_kind = 'rate' then {{ quotient('total + 1.9208', 'record_count + 3.8416') }} else {{ mean }}
    end as interval_centre,
    case
        when metric_kind not in ('rate', 'score', 'time') then null
        when metric_kind = 'rate'
            then 1.96 * {{ quotient(root('cast(total as double) * (1 - ' ~ mean ~ ') + 0.9604'), n ~ ' + 3.8416') }}
        else {{ student }} * {{ root(quotient(variance, n)) }}
    end as interval_radius
{%- endmacro %}


{# The ends of the interval that estimate gave, kept on the metric's scale. #}
{% macro within_scale() -%}
    {{ as_measure(
        'case when interval_centre - interval_radius < lowest_value then lowest_value'
        ~ ' else interval_centre - interval_radius end'
    ) }} as low_value,
    {{ as_measure(
        'case when interval_centre + interval_radius > highest_value then highest_value'
        ~ ' else interval_centre + interval_radius end'
    ) }} as high_value
{%- endmacro %}


{# The z that a normal variable exceeds with this chance, to 0.003: Abramowitz and Stegun's 26.2.22. #}
{% macro normal_quantile(chance) -%}
    {%- set t = 'sqrt(-2 * ln(' ~ chance ~ '))' -%}
    ({{ t }} - {{ quotient('2.30753 + 0.27061 * ' ~ t, '1 + 0.99229 * ' ~ t ~ ' + 0.04481 * power(' ~ t ~ ', 2)') }})
{%- endmacro %}


{# Each agent's sums in each period, by team, channel and kind of work. #}
{% macro sums_by_kind_of_work(also_by=[]) -%}
    select
        {%- for column in ['periods.period', 'periods.period_start_date', 'shares.eid', 'shares.channel'] + also_by %}
        {{ column }},
        {%- endfor %}
        coalesce(agents.team_lead, {{ unassigned() }}) as team_lead,
        {{ kind_of_work('shares') }} as kind_of_work,
        {{ sum_metric_measures('shares') }}
    from {{ ref('int_topic_shares') }} as shares
    cross join (select {{ can_know('topics') }} as has_topics) as knowable
    inner join {{ ref('dim_period') }} as periods
        on shares.kpi_date between periods.period_start_date and periods.period_end_date
    inner join {{ ref('int_agent_descriptions') }} as agents
        on shares.eid = agents.eid and shares.kpi_date between agents.from_date and agents.to_date
    group by all
{%- endmacro %}
