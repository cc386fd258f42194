{# Labels of the rows that stand for no topic, no inbox or team, and every channel or inbox. #}
{% macro untagged() %}'(Untagged)'{% endmacro %}
{% macro unassigned() %}'(None)'{% endmacro %}
{% macro everything() %}'(All)'{% endmacro %}

{# For text that this project holds. Users' text comes as rows. #}
{% macro quoted(text) %}'{{ text | replace("'", "''") }}'{% endmacro %}

{# A column as it is, and again as (All). It needs a cross join to each_and_all(column). #}
{% macro or_all(table, column) -%}
    case when {{ column }}_scopes.is_all then {{ everything() }} else {{ table }}.{{ column }} end
{%- endmacro %}

{% macro each_and_all(column) -%}
    (select true as is_all union all select false as is_all) as {{ column }}_scopes
{%- endmacro %}
