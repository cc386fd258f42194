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


{# Joins a row to the first group of each match, as <alias>.value. #}
{% macro join_each_match(text, pattern, alias) -%}
    {{ return(adapter.dispatch('join_each_match')(text, pattern, alias)) }}
{%- endmacro %}
{% macro duckdb__join_each_match(text, pattern, alias) -%}
    cross join unnest(regexp_extract_all({{ text }}, '{{ pattern }}', 1)) as {{ alias }} (value)
{%- endmacro %}
{% macro snowflake__join_each_match(text, pattern, alias) -%}
    , lateral flatten(input => regexp_substr_all({{ text }}, '{{ pattern }}', 1, 1, 'e', 1)) as {{ alias }}
{%- endmacro %}


{# An aggregate: the values in order, with semicolons between. Null, never '', over none. #}
{% macro joined_text(text) %}{{ return(adapter.dispatch('joined_text')(text)) }}{% endmacro %}
{% macro duckdb__joined_text(text) -%}
    string_agg({{ text }}, '; ' order by {{ text }})
{%- endmacro %}
{% macro snowflake__joined_text(text) -%}
    nullif(listagg({{ text }}, '; ') within group (order by {{ text }}), '')
{%- endmacro %}


{# How many characters must be added, removed or changed to make one text the other. #}
{% macro edit_distance(first, second) %}{{ return(adapter.dispatch('edit_distance')(first, second)) }}{% endmacro %}
{% macro duckdb__edit_distance(first, second) -%}
    levenshtein({{ first }}, {{ second }})
{%- endmacro %}
{% macro snowflake__edit_distance(first, second) -%}
    editdistance({{ first }}, {{ second }})
{%- endmacro %}
