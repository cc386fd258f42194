{#
    The end of a check on the sources' quality. It follows two CTEs: `figures`, one row with a failure_count that
    is above 0 when the check should warn, and `cases`, whose columns are named case_*.
    The result always has a row, so a check that passes shows its figures too.
#}
{% macro check_result(worst_first) -%}
    select figures.*, worst.*
    from figures
    left join (
        select *, row_number() over (order by {{ worst_first }}) as position
        from cases
        qualify position <= 20
    ) as worst on true
{%- endmacro %}
