{% macro watched_metrics() %}
    {%- set watched = {} -%}
    {%- for metric, declared in metrics().items() if declared.get('is_watched_for_losses') -%}
        {%- do watched.update({metric: declared}) -%}
    {%- endfor -%}
    {{ return(watched) }}
{% endmacro %}


{# What is kept of a record that has stopped counting. It has no customer's id, since it outlives an erasure. #}
{% macro lost_record_columns() %}
    {{ return(dict(
        feed='varchar', source_file='varchar', source_row='bigint', row_key='varchar', batch_id='bigint',
        kpi_date='date', eid='varchar', item_id='varchar', conversation_id='varchar',
    )) }}
{% endmacro %}


{# A table of the last publication. One that was built by an earlier release, or not at all, lacks columns. #}
{% macro as_published(table, columns) -%}
    {% call in_columns(columns) %}
        union all by name
        select * from {{ source('control', table) }}
    {% endcall %}
    where source_file is not null
{%- endmacro %}
