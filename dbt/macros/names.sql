{# CORE_DB's models are built in its own workspace. A client's build only reads them, where they are published. #}
{% macro is_read_from_core(node) -%}
    {{ return(node.resource_type == 'model' and 'core' in node.config.tags and var('client', 'client') != 'core') }}
{%- endmacro %}


{% macro generate_database_name(custom_database_name, node) -%}
    {{ var('core_database', 'CORE_DB') if is_read_from_core(node) else target.database }}
{%- endmacro %}


{#
    Schemas are named for the layer alone: the database already says whose they are. On Snowflake, a client is granted
    one schema of CORE_DB, which shows its own rows of the roster.
#}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {%- if target.type == 'snowflake' and is_read_from_core(node) -%}
        for_{{ var('client') }}
    {%- else -%}
        {{ custom_schema_name or target.schema }}
    {%- endif -%}
{%- endmacro %}


{# fct_contacts becomes fct_wbp_contacts. #}
{% macro generate_alias_name(custom_alias_name, node) -%}
    {%- if node.resource_type == 'model' and node.config.schema == 'gold' -%}
        {%- set code = 'core' if 'core' in node.config.tags else var('client', 'client') -%}
        {{ node.name | replace('_', '_' ~ code ~ '_', 1) }}
    {%- else -%}
        {{ custom_alias_name or node.name }}
    {%- endif -%}
{%- endmacro %}


{#
    The same name in every client's database, so that a workbook moves between clients unchanged. On Snowflake,
    publishing makes these views.
#}
{% macro create_view_without_code() -%}
    {%- if target.type != 'snowflake' -%}
        create or replace view {{ this.incorporate(path={'identifier': model.name}) }} as select * from {{ this }}
    {%- endif -%}
{%- endmacro %}
