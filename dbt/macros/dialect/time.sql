{# Instants are UTC timestamps without a zone, so nothing here depends on a session's zone or week start. #}

{% macro utc_to_local(instant, zone) %}{{ return(adapter.dispatch('utc_to_local')(instant, zone)) }}{% endmacro %}
{% macro duckdb__utc_to_local(instant, zone) -%}
    timezone({{ zone }}, timezone('UTC', {{ instant }}))
{%- endmacro %}
{% macro snowflake__utc_to_local(instant, zone) -%}
    convert_timezone('UTC', {{ zone }}, {{ instant }})
{%- endmacro %}


{# Both warehouses fail on a zone that they do not know. Snowflake has no list of them, so it gets a check of shape. #}
{% macro is_time_zone(name) %}{{ return(adapter.dispatch('is_time_zone')(name)) }}{% endmacro %}
{% macro duckdb__is_time_zone(name) -%}
    {#- No abbreviations: to DuckDB, BST is Bangladesh. -#}
    lower({{ name }}) in (
        select lower(zones.name) from pg_timezone_names() as zones
        where contains(zones.name, '/') or zones.name in ('UTC', 'GMT')
    )
{%- endmacro %}
{% macro snowflake__is_time_zone(name) -%}
    {{ regexp_is(name, 'UTC|GMT|(Africa|America|Asia|Atlantic|Australia|Etc|Europe|Indian|Pacific|US)/[A-Za-z0-9_/+-]+') }}
{%- endmacro %}


{# For a local time that occurs twice, either instant may come back. #}
{% macro local_to_utc(local, zone) %}{{ return(adapter.dispatch('local_to_utc')(local, zone)) }}{% endmacro %}
{% macro duckdb__local_to_utc(local, zone) -%}
    timezone('UTC', timezone({{ zone }}, {{ local }}))
{%- endmacro %}
{% macro snowflake__local_to_utc(local, zone) -%}
    convert_timezone({{ zone }}, 'UTC', {{ local }})
{%- endmacro %}


{# The format is made of YYYY, MM, MON and DD. #}
{% macro try_date(text, format) %}{{ return(adapter.dispatch('try_date')(text, format)) }}{% endmacro %}
{% macro duckdb__try_date(text, format) -%}
    {%- set codes = format | replace('YYYY', '%Y') | replace('MON', '%b') | replace('MM', '%m') | replace('DD', '%d') -%}
    cast(try_strptime({{ text }}, '{{ codes }}') as date)
{%- endmacro %}
{% macro snowflake__try_date(text, format) -%}
    try_to_date({{ text }}, '{{ format }}')
{%- endmacro %}


{# For ISO text with no offset. #}
{% macro try_timestamp(text) %}{{ return(adapter.dispatch('try_timestamp')(text)) }}{% endmacro %}
{% macro duckdb__try_timestamp(text) -%}
    try_cast({{ text }} as timestamp)
{%- endmacro %}
{% macro snowflake__try_timestamp(text) -%}
    try_to_timestamp_ntz({{ text }})
{%- endmacro %}


{% macro add_days(day, days) %}{{ return(adapter.dispatch('add_days')(day, days)) }}{% endmacro %}
{% macro duckdb__add_days(day, days) -%}
    ({{ day }} + cast({{ days }} as integer))
{%- endmacro %}
{% macro snowflake__add_days(day, days) -%}
    dateadd(day, {{ days }}, {{ day }})
{%- endmacro %}


{% macro add_seconds(instant, seconds) %}{{ return(adapter.dispatch('add_seconds')(instant, seconds)) }}{% endmacro %}
{% macro duckdb__add_seconds(instant, seconds) -%}
    ({{ instant }} + to_microseconds(cast(cast({{ seconds }} as decimal(24, 6)) * 1000000 as bigint)))
{%- endmacro %}
{% macro snowflake__add_seconds(instant, seconds) -%}
    dateadd(microsecond, cast(({{ seconds }}) * 1000000 as bigint), {{ instant }})
{%- endmacro %}


{% macro seconds_between(start, end) %}{{ return(adapter.dispatch('seconds_between')(start, end)) }}{% endmacro %}
{% macro duckdb__seconds_between(start, end) -%}
    (cast(epoch_us({{ end }}) - epoch_us({{ start }}) as decimal(18, 0)) * 0.000001)
{%- endmacro %}
{% macro snowflake__seconds_between(start, end) -%}
    (datediff(microsecond, {{ start }}, {{ end }}) * 0.000001)
{%- endmacro %}


{# Monday is 1. #}
{% macro iso_weekday(day) %}{{ return(adapter.dispatch('iso_weekday')(day)) }}{% endmacro %}
{% macro duckdb__iso_weekday(day) -%}
    isodow({{ day }})
{%- endmacro %}
{% macro snowflake__iso_weekday(day) -%}
    dayofweekiso({{ day }})
{%- endmacro %}
