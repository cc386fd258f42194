{# Patterns stay within what both warehouses read: no lazy quantifiers, no non-capturing groups, no \d. #}

{# The first group of the first match; null, never '', without one. #}
{% macro regexp_group(text, pattern) %}{{ return(adapter.dispatch('regexp_group')(text, pattern)) }}{% endmacro %}
{% macro duckdb__regexp_group(text, pattern) -%}
    nullif(regexp_extract({{ text }}, '{{ pattern }}', 1), '')
{%- endmacro %}
{% macro snowflake__regexp_group(text, pattern) -%}
    nullif(regexp_substr({{ text }}, '{{ pattern }}', 1, 1, 'e', 1), '')
{%- endmacro %}


{# Whether the whole text matches. #}
{% macro regexp_is(text, pattern) %}{{ return(adapter.dispatch('regexp_is')(text, pattern)) }}{% endmacro %}
{% macro duckdb__regexp_is(text, pattern) -%}
    regexp_full_match({{ text }}, '{{ pattern }}')
{%- endmacro %}
{% macro snowflake__regexp_is(text, pattern) -%}
    regexp_like({{ text }}, '{{ pattern }}')
{%- endmacro %}


{# Replaces every match. In the replacement, $1 stands for the first group. #}
{% macro regexp_swap(text, pattern, replacement='') -%}
    {{ return(adapter.dispatch('regexp_swap')(text, pattern, replacement)) }}
{%- endmacro %}
{% macro duckdb__regexp_swap(text, pattern, replacement) -%}
    regexp_replace({{ text }}, '{{ pattern }}', '{{ replacement | replace('$', '\\') }}', 'g')
{%- endmacro %}
{% macro snowflake__regexp_swap(text, pattern, replacement) -%}
    regexp_replace({{ text }}, '{{ pattern }}', '{{ replacement | replace('$', '\\\\') }}')
{%- endmacro %}
