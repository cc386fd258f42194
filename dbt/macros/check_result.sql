{#
    The end of a check on the sources' quality. It follows two CTEs: `figures`, one row with a failure_count that
    is above 0 when the check should warn, and `cases`, whose columns are named case_*.
    The result always has a row, so a check that passes shows its figures too.
    A warning names its first cases, each by the phrase under `subject` in the check's meta.
#}
{% macro check_result(worst_first) -%}
    select figures.*, worst.*
    from figures
    left join (
        select *, row_number() over (order by {{ worst_first }}) as position, count(*) over () as all_cases
        from cases
        qualify position <= 20
    ) as worst on true
{%- endmacro %}


{# Checks judge the days just loaded, so that an old fault neither hides a new one nor warns for ever. #}
{% macro is_judged(day) -%}
    {{ day }} in (select judged.kpi_date from {{ ref('int_judged_days') }} as judged)
{%- endmacro %}


{# For a fault that has no day of its own: whether it arrived in the last week. #}
{% macro is_recent(instant) -%}
    cast({{ instant }} as date) >= (select {{ add_days('run.today', -7) }} from {{ source('control', 'run') }} as run)
{%- endmacro %}


{# The figures of a check on a share of the `judged_rows` CTE: those that are `is_faulty`, against a setting. #}
{% macro share_figures(threshold) -%}
    select
        counts.row_count,
        counts.faulty_count,
        coalesce({{ ratio('counts.faulty_count', 'counts.row_count') }}, 0) as share,
        settings.{{ threshold }} as threshold,
        case when counts.faulty_count > settings.{{ threshold }} * counts.row_count then counts.faulty_count else 0 end
            as failure_count
    from (select count(*) as row_count, {{ count_where('is_faulty') }} as faulty_count from judged_rows) as counts
    cross join {{ source('control', 'settings') }} as settings
{%- endmacro %}
