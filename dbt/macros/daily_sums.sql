{# The parts of int_daily_sums that each metric's entry decides. #}

{% macro daily_sum_columns() %}
    {{ return(dict(
        metric='varchar', kpi_date='date', eid='varchar', channel='varchar', inbox_id='varchar', feed='varchar',
        batch_id='bigint', record_count='bigint', total='decimal(24, 6)', total_squared='decimal(38, 6)',
        divisor='decimal(24, 6)',
    )) }}
{% endmacro %}


{# Each metric that has no topics, summed straight from its model. A model is read once for all of its metrics. #}
{% macro sums_without_topics() -%}
    {%- set key = 'kpi_date, eid, channel, inbox_id, feed' -%}
    {%- set without_topics = metrics().items() | rejectattr('0', 'in', work_metrics()) | list -%}
    {%- set unsummed = without_topics | rejectattr('1.summed_in') | list -%}
    {%- for model, own in unsummed | groupby('1.model') %}
    {{ 'with' if loop.first else ',' }} {{ model }}_sums as (
        select
            {%- for metric, declared in own %}
            max(case when {{ metric }} is not null then batch_id end) as {{ metric }}__batch_id,
            count({{ metric }}) as {{ metric }}__count,
            {%- if declared.kind == 'ratio' %}
            sum(case when {{ metric }} is not null then {{ metric }}__divisor end) as {{ metric }}__divisor,
            {%- else %}
            sum({{ as_wide_measure('power(' ~ metric ~ ', 2)') }}) as {{ metric }}__total_squared,
            {%- endif %}
            sum({{ metric }}) as {{ metric }}__total,
            {%- endfor %}
            {{ key }}
        from {{ ref(model) }}
        where exclusion_reason is null
        group by {{ key }}
    )
    {%- endfor %}
    {% call in_columns(daily_sum_columns()) %}
        {%- for metric, declared in without_topics %}
        union all by name
        {%- if declared.summed_in %}
        select '{{ metric }}' as metric, * from {{ ref(declared.summed_in) }}
        {%- else %}
        select
            '{{ metric }}' as metric,
            {%- for part in ['batch_id', 'total', 'divisor' if declared.kind == 'ratio' else 'total_squared'] %}
            {{ metric }}__{{ part }} as {{ part }},
            {%- endfor %}
            {{ metric }}__count as record_count,
            {{ key }}
        from {{ declared.model }}_sums
        where {{ metric }}__count > 0
        {%- endif %}
        {%- endfor %}
    {% endcall %}
{%- endmacro %}


{# Rows that take back what a transferred record added to a count. #}
{% macro less_transfers() -%}
    {%- for metric, declared in work_metrics().items() if declared.transfers %}
    union all
    select '{{ metric }}' as metric, kpi_date, channel, inbox_id, -1 as record_count, -1 as total, -1 as total_squared
    from {{ ref(declared.transfers) }}
    {%- endfor %}
{%- endmacro %}
