{# Null from a billion up, so that no sum of values can overflow. Text only: Snowflake refuses anything else. #}
{% macro try_decimal(text) -%}
    try_cast({{ text }} as decimal(15, 6))
{%- endmacro %}


{# For digits alone. #}
{% macro try_integer(text) -%}
    try_cast({{ text }} as bigint)
{%- endmacro %}


{# For text such as .25. #}
{% macro try_fraction(text) -%}
    {#- With 18 digits or fewer, DuckDB would multiply it in 64 bits, and overflow. -#}
    try_cast('0' || {{ text }} as decimal(24, 15))
{%- endmacro %}


{# Decimals add up to the same total in any order; floating point does not. #}
{% macro as_measure(number, places=6) -%}
    cast({{ number }} as decimal({{ 18 + places }}, {{ places }}))
{%- endmacro %}


{#
    Null for a zero divisor, where Snowflake would fail and DuckDB would give infinity. Their decimal divisions differ,
    so whole millionths are divided as doubles: a half is then exactly a half, and rounds the same way on both.
#}
{% macro ratio(dividend, divisor, places=6) -%}
    {%- set units = 'cast(' ~ as_measure(dividend) ~ ' * 1000000 as double) * ' ~ 10 ** (places - 6) -%}
    {%- set rounded = 'round(' ~ units ~ ' / nullif(cast(' ~ divisor ~ ' as double), 0))' -%}
    {{ as_measure('cast(' ~ rounded ~ ' as decimal(24, 0)) * 0.' ~ '0' * (places - 1) ~ '1', places) }}
{%- endmacro %}


{# Snowflake's count_if, like a sum, can be null over no match. #}
{% macro count_where(condition) -%}
    count(case when {{ condition }} then 1 end)
{%- endmacro %}


{# The lesser of two values, or the one that is not null. #}
{% macro lesser(first, second) -%}
    coalesce(least({{ first }}, {{ second }}), {{ first }}, {{ second }})
{%- endmacro %}


{# Zero for a null too. #}
{% macro at_least_zero(number) -%}
    greatest(coalesce({{ number }}, 0), 0)
{%- endmacro %}


{# A query of one column, n, from 0 to count - 1. #}
{% macro integers(count) %}{{ return(adapter.dispatch('integers')(count)) }}{% endmacro %}
{% macro duckdb__integers(count) -%}
    select n from range({{ count }}) as integers (n)
{%- endmacro %}
{% macro snowflake__integers(count) -%}
    select row_number() over (order by seq4()) - 1 as n from table(generator(rowcount => {{ count }}))
{%- endmacro %}
