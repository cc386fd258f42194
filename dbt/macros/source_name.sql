{# Of a row of control.feeds. A vendor's declared feeds are one source. A feed that the client names is its own. #}
{% macro source_name() -%}
    case when {{ is_declared('feed') }} then vendor else feed end
{%- endmacro %}
