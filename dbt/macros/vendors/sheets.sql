{# Every version of every row of the QA and CSAT sheets, under one set of names. #}
{% macro scored_versions() -%}
    {%- for sheet, link, note in [
        ('qa', 'link', 'auditor'), ('qa_partner', 'link', 'auditor'), ('csat', 'interaction_id', 'comment')
    ] %}
    select
        '{{ sheet }}' as feed,
        source_file,
        source_file_number,
        source_row,
        date as kpi_date,
        coalesce(date_seconds, 0) as time_of_day,
        agent_email,
        channel as channel_as_typed,
        {{ link }} as link,
        {{ link_key(link) }} as link_key,
        score as score_as_typed,
        score_out_of,
        {{ note }} as note,
        id as record_id,
        id_text is not null as has_bad_id,
        {{ 'cast(null as boolean) as ' if sheet == 'csat' }}is_auto_fail,
        {{ 'cast(null as varchar) as ' if sheet == 'csat' }}answers,
        other_cells,
        coalesce(cast(score as varchar), '') || ' ' || coalesce({{ note }}, '') || ' ' || coalesce(other_cells, '') as cells,
        is_filtered,
        unreadable_values,
        version_key,
        batch_id,
        valid_from,
        valid_from_batch_id,
        valid_to_batch_id
    from {{ ref(sheet) }}
    {% if not loop.last %}union all{% endif %}
    {%- endfor %}
{%- endmacro %}


