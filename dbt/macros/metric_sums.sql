{# What every model in models/metrics says of a record, besides its values. A null inbox is the conversation's first. #}
{% macro record_columns() -%}
    feed, source_file, source_row, row_key, batch_id, kpi_date, eid, agent_as_given, channel, inbox_id, customer_id,
    conversation_id, item_id, exclusion_reason, unreadable_values
{%- endmacro %}

{# The same, of a contact in a queue. #}
{% macro queued_contact_columns() -%}
    feed, source_file, source_row, row_key, batch_id, kpi_date, cast(null as varchar) as eid,
    cast(null as varchar) as agent_as_given, channel, coalesce(inbox_id, {{ unassigned() }}) as inbox_id, customer_id,
    conversation_id, contact_id as item_id, case when not is_xo_inbox then 'not_xo_inbox' end as exclusion_reason,
    cast(null as varchar) as unreadable_values
{%- endmacro %}

{# The metrics that have topics. Only these are columns of int_metric_records and of the sums by topic. #}
{% macro work_metrics() %}
    {%- set found = {} -%}
    {%- for metric, declared in metrics().items() if declared.get('belongs_to', 'work') == 'work' -%}
        {%- do found.update({metric: declared}) -%}
    {%- endfor -%}
    {{ return(found) }}
{% endmacro %}

{% macro work_metric_list() -%}
    ('{{ work_metrics() | join("', '") }}')
{%- endmacro %}

{# A fact's rows, with where each arrived. The fact leaves that out, to be the same however its rows were delivered. #}
{% macro with_origin(fact, rows, key) -%}
    (
        select fact.*, arrived.source_file, arrived.source_row, arrived.batch_id
        from {{ ref(fact) }} as fact
        inner join {{ ref(rows) }} as arrived on fact.feed = arrived.feed and fact.{{ key }} = arrived.{{ key }}
    ) as records
{%- endmacro %}

{% macro all_measures() %}
    {{ return(work_metrics() | list + plain_measures()) }}
{% endmacro %}

{# The metrics with this setting, for `in`. #}
{% macro metrics_with(setting, value=true) -%}
    ('{{ metrics().items() | selectattr('1.' ~ setting, 'eq', value) | map('first') | join("', '") }}')
{%- endmacro %}

{# The columns in which a measure is added up, each with what one record gives it. The views take a spread from squares. #}
{% macro measure_parts(measure) %}
    {%- set parts = {
        measure ~ '__count': 'case when ' ~ measure ~ ' is not null then 1 end', measure ~ '__total': measure
    } -%}
    {%- if measure not in plain_measures() -%}
        {%- do parts.update({measure ~ '__squared': as_wide_measure('power(' ~ measure ~ ', 2)')}) -%}
    {%- endif -%}
    {{ return(parts) }}
{% endmacro %}

{% macro metric_measures() %}
    {%- set columns = [] -%}
    {%- for metric in work_metrics() %}{% do columns.extend([metric ~ '__count', metric ~ '__total', metric ~ '__squared']) %}{% endfor -%}
    {{ return(columns) }}
{% endmacro %}

{% macro sum_metric_measures(table) -%}
    {%- for measure in metric_measures() %}
        sum({{ table }}.{{ measure }}) as {{ measure }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# Turns a row of `sums`, cross joined to dim_metric as `metrics`, into that metric's three parts, if it has topics. #}
{% macro unpivot_metric() -%}
    {%- set names = work_metrics() | list -%}
    {%- for column, part in [('record_count', 'count'), ('total', 'total'), ('total_squared', 'squared')] %}
        case metrics.metric
            {%- for metric in names %}
            when '{{ metric }}' then coalesce(sums.{{ metric }}__{{ part }}, 0)
            {%- endfor %}
        end as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# 1/N of a record's value for each of its N topics. The first topic takes what rounding leaves, so nothing is lost. #}
{% macro topic_share(value, type) -%}
    {%- set part = 'cast(cast(' ~ value ~ ' as double) / nullif(topic_count, 0) as ' ~ type ~ ')' -%}
    case
        when topic_count = 1 or {{ value }} is null then {{ value }}
        when is_first_topic then cast({{ value }} - (topic_count - 1) * {{ part }} as {{ type }})
        else {{ part }}
    end
{%- endmacro %}
