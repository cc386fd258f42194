{#
    Most keys have one row, and sorting is what a build spends most on. So a window is run over the rows that share
    their key, and the others pass by. Two keys with one hash only send a row the long way.
#}
{% macro shares_key(rows, key) -%}
    hash({{ key | join(', ') }}) in (
        select hash({{ key | join(', ') }}) from {{ rows }} as all_rows
        group by all
        having count(*) > 1
    )
{%- endmacro %}
