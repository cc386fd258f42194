{# The wide tables' columns. They only add up the values in int_metric_records. #}

{% macro agent_description(table='agents') -%}
    {{ table }}.agent_id,
    {{ table }}.agent_email,
    {{ table }}.agent_full_name,
    {{ table }}.team_lead,
    {{ table }}.site
{%- endmacro %}


{# Over nothing, the count is 0 and the total and average are null. #}
{% macro count_total_average(value, count, total, average) -%}
    count({{ value }}) as {{ count }},
    {{ as_measure('sum(' ~ value ~ ')') }} as {{ total }},
    {{ ratio('sum(' ~ value ~ ')', 'count(' ~ value ~ ')') }} as {{ average }}
{%- endmacro %}


{% macro handle_time_measures() -%}
    {{ count_total_average('handle_time', 'timed_contact_count', 'total_handle_time', 'avg_handle_time') }},
    {{ as_measure('sum(after_contact_time)') }} as total_after_contact_time,
    {{ ratio('sum(aht)', 'count(aht)') }} as avg_aht
{%- endmacro %}

{# Figures and targets are both stored to six decimals, so they compare exactly. #}
{% macro against_target(metric, figure) -%}
    {%- set target = metric ~ '_targets.target' -%}
    {{ target }} as {{ metric }}_target,
    {{ as_measure(figure ~ ' - ' ~ target) }} as {{ metric }}_variance,
    {{ figure }} {{ '<=' if metrics()[metric].is_lower_better else '>=' }} {{ target }} as meets_{{ metric }}_target
{%- endmacro %}

{% macro qa_measures() -%}
    {{ count_total_average('qa', 'qa_count', 'total_qa_score', 'avg_qa_score') }}
{%- endmacro %}

{% macro csat_measures() -%}
    {{ count_total_average('csat', 'csat_count', 'total_csat', 'avg_csat') }},
    {{ count_where('satisfied = 1') }} as satisfied_count
{%- endmacro %}

{% macro fcr_measures() -%}
    count(fcr) as fcr_eligible_count,
    {{ count_where('fcr = 1') }} as fcr_count,
    {{ ratio('sum(fcr)', 'count(fcr)') }} as fcr_rate
{%- endmacro %}
