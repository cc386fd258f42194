{#
    On DuckDB a model is replaced where it stands, in one call. dbt's own way builds it under another name and swaps
    the two, which takes a dozen more.
#}
{% materialization table, adapter='duckdb' %}
    {%- set relation = this.incorporate(type='table') -%}
    {{ return(replace_days(relation, on_changed_days()) if on_changed_days() else replace_in_place(relation)) }}
{% endmaterialization %}


{% materialization view, adapter='duckdb' %}
    {{ return(replace_in_place(this.incorporate(type='view'))) }}
{% endmaterialization %}


{% macro replace_in_place(relation) %}
    {%- set existing = load_cached_relation(relation) -%}
    {%- set create = create_view_as(relation, sql) if relation.is_view else create_duckdb_table(relation) -%}
    {%- call statement('main', auto_begin=false) -%}
        begin;
        {%- if existing %} drop {{ existing.type }} {{ existing }};{% endif %}
        {{ create }}
        {%- for hook in post_hooks %}
        {{ render(hook.sql) }};
        {%- endfor %}
        commit;
    {%- endcall -%}
    {{ return({'relations': [relation]}) }}
{% endmacro %}


{#
    DuckDB spends most of a large table's writing on compressing ids that seldom repeat, and saves a quarter of their
    size. So the one that most models join on stays as it is, and the others get a quicker method. Asking for the
    columns costs more than that saves in a small database.
#}
{% macro create_duckdb_table(relation) %}
    {%- if not (var('is_large', false) and 'has_record_ids' in model.tags) -%}
        {{ return(create_table_as(false, relation, sql)) }}
    {%- endif -%}
    {%- set methods = dict(
        conversation_id='uncompressed', contact_id='zstd', customer_id='zstd', item_id='zstd', record_id='zstd',
        row_key='zstd',
    ) -%}
    {%- if config.get('contract').enforced -%}
        {%- do get_assert_columns_equivalent(sql) -%}
        {%- set columns = model.columns.values() -%}
    {%- else -%}
        {%- set columns = get_column_schema_from_query(sql ~ '\n') -%}
    {%- endif -%}
    create table {{ relation }} (
        {%- for column in columns %}
        {{ adapter.quote(column.name) }} {{ column.data_type }}
        {{- ' using compression ' ~ methods[column.name] if column.name in methods }}{{ ',' if not loop.last }}
        {%- endfor %}
    );
    insert into {{ relation }} by name ({{ sql }}
    );
{% endmacro %}


{#
    On Snowflake a load reaches Silver in one merge. dbt's own way takes ten statements, most of them to notice a change
    of columns. There is none, since a run rebuilds Silver when its code has changed.
#}
{% materialization incremental, adapter='snowflake' %}
    {%- set relation = this.incorporate(type='table') -%}
    {%- call statement('main') -%}
        {%- if is_incremental() -%}
            {%- set columns = adapter.get_columns_in_relation(relation) -%}
            {{ dbt.default__get_merge_sql(relation, '(' ~ sql ~ '\n)', config.get('unique_key'), columns) }}
        {%- else -%}
            {{ create_table_as(false, relation, sql) }}
        {%- endif -%}
    {%- endcall -%}
    {{ return({'relations': [relation]}) }}
{% endmaterialization %}


{#
    The condition on kpi_date that a run gives for a table that keeps its other days; see run/dbt/by_day.py. DuckDB does
    not carry it across an outer join, so a model may repeat it there. By hand there is none.
#}
{% macro on_changed_days() %}{{ return(var('changed_days', {}).get(model.unique_id)) }}{% endmacro %}


{% macro replace_days(relation, condition) %}
    {%- call statement('main', auto_begin=false) -%}
        begin;
        delete from {{ relation }} where {{ condition }};
        insert into {{ relation }} by name select * from ({{ sql }}
        ) where {{ condition }};
        commit;
    {%- endcall -%}
    {{ return({'relations': [relation]}) }}
{% endmacro %}


{# A run checks the contracts once for each version of the code. By hand, dbt always does. #}
{% macro default__get_assert_columns_equivalent(sql) %}
    {%- if var('check_contracts', true) %}{% do assert_columns_equivalent(sql) %}{% endif -%}
{% endmacro %}
