{# Of a row of control.feeds. A vendor's declared feeds are one source. An extra one, or a log, is its own. #}
{% macro source_name() -%}
    case when {{ is_declared('feed') }} and not coalesce(is_extra, false) then vendor else feed end
{%- endmacro %}
