{# These CTEs' rows in these columns and types. A column that one lacks is null. #}
{% macro union_of(columns, ctes) -%}
    {%- call in_columns(columns) %}
        {%- for cte in ctes %}
        union all by name
        select * from {{ cte }}
        {%- endfor %}
    {%- endcall %}
{%- endmacro %}
