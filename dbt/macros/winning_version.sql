{#
    The version of each record that counts. The API's latest extraction beats any file. A file that is saved again beats
    its own earlier content. Files do not say when they were made, so among them the most advanced version wins, and
    then the one landed last.
#}
{% macro winning_versions(versions, record, progress=[]) -%}
    with contested as (
        select * from {{ versions }}
        where {{ shares_key(versions, record) }}
    )

    select * from {{ versions }}
    where not {{ shares_key(versions, record) }}

    union all

    select * from (
        select * from contested
        where source_kind = 'api'
        union all
        {{ as_last_saved('contested', record) }}
    ) as candidates
    qualify row_number() over (
        partition by {{ record | join(', ') }}
        order by
            case when source_kind = 'api' then batch_id end desc nulls last,
            {%- for measure in progress %}
            case when source_kind = 'api' then null else {{ measure }} end desc nulls last,
            {%- endfor %}
            batch_id desc nulls last,
            source_file_number desc nulls last,
            source_row desc nulls last
    ) = 1
{%- endmacro %}

{# The files' versions, less those that a later saving of the same file replaced. #}
{% macro as_last_saved(versions, record) -%}
    select * from {{ versions }}
    where source_kind is distinct from 'api'
    qualify batch_id = max(batch_id) over (partition by {{ record | join(', ') }}, source_file)
{%- endmacro %}
