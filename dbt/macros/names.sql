{# Schemas are named for the layer alone: the database already says whose they are. #}
{% macro generate_schema_name(custom_schema_name, node) -%}
    {{ custom_schema_name or target.schema }}
{%- endmacro %}


{# fct_contacts becomes fct_wbp_contacts. #}
{% macro generate_alias_name(custom_alias_name, node) -%}
    {%- if node.resource_type == 'model' and node.fqn[1] == 'gold' -%}
        {%- set code = 'core' if node.fqn[2] == 'core' else var('client', 'client') -%}
        {{ node.name | replace('_', '_' ~ code ~ '_', 1) }}
    {%- else -%}
        {{ custom_alias_name or node.name }}
    {%- endif -%}
{%- endmacro %}


{# The same name in every client's database, so that a workbook moves between clients unchanged. #}
{% macro create_view_without_code() -%}
    create or replace view {{ this.incorporate(path={'identifier': model.name}) }} as select * from {{ this }}
{%- endmacro %}
