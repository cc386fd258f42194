{# Two systems may both have a call 123, so an id starts with its log's name. #}
{% macro log_id(id) -%}
    feed || ':' || {{ id }}
{%- endmacro %}

{# Whether a row says something of its contact. #}
{% macro is_sound_log_row() -%}
    coalesce(exclusion_reason, '') not in ('filtered', 'ignored', 'unreadable')
{%- endmacro %}

{# One part of unreadable_values, or nothing. #}
{% macro fault_if(condition, column, found) -%}
    case when {{ condition }} then '{{ column }} is ' || {{ found }} || '; ' else '' end
{%- endmacro %}

{% macro as_typed(text) -%}
    coalesce('"' || left({{ text }}, 80) || '"', 'blank')
{%- endmacro %}
