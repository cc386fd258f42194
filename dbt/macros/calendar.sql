{% macro local_day(instant, zone='settings.timezone') -%}
    cast({{ utc_to_local(instant, zone) }} as date)
{%- endmacro %}


{% macro week_start(day) -%}
    {{ add_days(day, '1 - ' ~ iso_weekday(day)) }}
{%- endmacro %}


{% macro month_start(day) -%}
    {{ add_days(day, '1 - extract(day from ' ~ day ~ ')') }}
{%- endmacro %}


{# Stand-ins for a blank start and a blank end. #}
{% macro earliest_day() %}cast('1900-01-01' as date){% endmacro %}
{% macro latest_day() %}cast('2999-12-31' as date){% endmacro %}


{# The day before the next period of the same thing starts. #}
{% macro last_day_of_period(partition_by) -%}
    coalesce(
        {{ add_days('lead(from_date) over (partition by ' ~ partition_by ~ ' order by from_date)', -1) }},
        {{ latest_day() }}
    )
{%- endmacro %}


{# Work dated outside this century is a slip of the hand. #}
{% macro is_plausible_work_date(day) -%}
    extract(year from {{ day }}) between 2000 and 2099
{%- endmacro %}
