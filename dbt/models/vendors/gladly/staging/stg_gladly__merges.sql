{% for kind in ['customer', 'conversation'] %}
    select
        'conversation_timestamps' as feed,
        source_file,
        source_row,
        '{{ kind }}' as id_kind,
        merged_{{ kind }}_id as absorbed_id,
        {{ kind }}_id as absorbed_into_id,
        timestamp as merged_at
    from {{ ref('conversation_timestamps') }}
    where
        event_type = 'CUSTOMER/MERGED'
        and timestamp is not null
        and merged_{{ kind }}_id is not null
        and {{ kind }}_id is not null
    {% if not loop.last %}union all{% endif %}
{% endfor %}
