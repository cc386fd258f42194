{#
    The version of each record that counts. The API's latest extraction beats any file. A file that is saved again beats
    its own earlier content. Files do not say when they were made, so among them the most advanced version wins, and
    then the one landed last.
#}
{% macro winning_versions(versions, record, progress=[]) -%}
    select * from (
        select * from {{ versions }}
        qualify batch_id = max(batch_id) over (partition by {{ record | join(', ') }}, source_kind, source_file)
    ) as as_last_saved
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
