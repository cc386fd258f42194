{% for id in ['case_id', 'message_id'] %}
    select distinct {{ id }} as link_id, case_id as conversation_id
    from {{ ref('int_messages') }}
    where case_id is not null
    {% if not loop.last %}union all{% endif %}
{% endfor %}
