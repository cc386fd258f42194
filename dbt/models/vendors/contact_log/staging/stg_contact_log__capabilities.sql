{% for capability, column in [('topics', 'topics'), ('links', 'conversation_id')] %}
    select feed, '{{ capability }}' as capability
    from {{ source('control', 'batches') }}
    where
        {{ has_column(column) }}
        and feed in (
            select feeds.feed from {{ source('control', 'feeds') }} as feeds
            where feeds.vendor = 'contact_log'
        )
    {% if not loop.last %}union all{% endif %}
{% endfor %}
