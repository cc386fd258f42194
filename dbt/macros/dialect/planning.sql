{# After a CTE's `as`: each reader scans its own few columns, where DuckDB would store the rows for them all. #}
{% macro read_afresh() %}{{ 'not materialized' if target.type == 'duckdb' }}{% endmacro %}
