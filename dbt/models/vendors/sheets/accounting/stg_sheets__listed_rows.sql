{{ config(materialized='table', tags=['compared']) }}

{% for feed, model, id, condition in [
    ('roster', 'int_roster_rows', 'eid', 'not is_kept'),
    ('targets', 'int_target_rows', 'metric', 'true'),
    ('inbox_glossary', 'int_inbox_rows', 'inbox_id', 'true'),
] %}
    select
        '{{ feed }}' as feed,
        source_file,
        source_row,
        {{ sheet_row_key() }} as row_key,
        {{ id }} as record_id,
        exclusion_reason,
        case when coalesce(exclusion_reason, '') <> 'filtered' then unreadable_values end as unreadable_values
    from {{ ref(model) }}
    where {{ condition }}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
{{ and_rows_of_other_feeds(
    'sheets', judged=['qa', 'qa_partner', 'csat', 'targets', 'inbox_glossary'], is_filtered='is_filtered'
) }}
