{#
    True for the version of a record that counts. The API's latest extraction beats any file. A file does not say
    when it was made, so among files the most advanced version wins, and then the one landed last.
#}
{% macro is_winning_version(record, progress) -%}
    row_number() over (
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
