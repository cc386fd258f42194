{# The parts of int_daily_sums that each metric's entry decides. #}

{% macro daily_sum_columns() %}
    {{ return(dict(
        metric='varchar', kpi_date='date', eid='varchar', channel='varchar', inbox_id='varchar', feed='varchar',
        batch_id='bigint', record_count='bigint', total='decimal(24, 6)', total_squared='decimal(38, 6)',
        divisor='decimal(24, 6)',
    )) }}
{% endmacro %}


{# Each metric that has no topics, summed straight from its model. #}
{% macro sums_without_topics() -%}
    {%- for metric, declared in metrics().items() if declared.get('belongs_to', 'work') != 'work' %}
    union all by name
    {%- if declared.summed_in %}
    select '{{ metric }}' as metric, * from {{ ref(declared.summed_in) }}
    {%- else %}
    select
        '{{ metric }}' as metric,
        kpi_date,
        eid,
        channel,
        inbox_id,
        feed,
        max(batch_id) as batch_id,
        count(*) as record_count,
        {%- if declared.kind == 'ratio' %}
        sum({{ metric }}__divisor) as divisor,
        {%- else %}
        sum({{ as_wide_measure('power(' ~ metric ~ ', 2)') }}) as total_squared,
        {%- endif %}
        sum({{ metric }}) as total
    from {{ ref(declared.model) }}
    where exclusion_reason is null and {{ metric }} is not null
    group by kpi_date, eid, channel, inbox_id, feed
    {%- endif %}
    {%- endfor %}
{%- endmacro %}


{# Rows that take back what a transferred record added to a count. #}
{% macro less_transfers() -%}
    {%- for metric, declared in work_metrics().items() if declared.transfers %}
    union all
    select '{{ metric }}' as metric, kpi_date, channel, inbox_id, -1 as record_count, -1 as total, -1 as total_squared
    from {{ ref(declared.transfers) }}
    {%- endfor %}
{%- endmacro %}
