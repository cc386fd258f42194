{# Fails for each Bronze row that Silver did not absorb. #}
{% test holds_all_of_bronze(model, bronze) %}
    select bronze.source_file, bronze.source_row
    from {{ bronze }} as bronze
    where not exists (select 1 from {{ model }} as silver where silver.record_hash = bronze.record_hash)
{% endtest %}
