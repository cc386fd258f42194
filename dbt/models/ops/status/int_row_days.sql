{% set anchors = {
    'work_sessions': 'coalesce(contact_session_ended_at, contact_session_created_at)',
    'conversations': 'created_at',
    'conversation_timestamps': 'timestamp',
    'contact_timestamps': 'timestamp',
    'messages': 'created_time',
    'cases': 'created_time',
} %}

-- By the quarter hour first, since shifting every event's zone is slow, and no zone's day starts within one.
with quarters as (
    {% for feed, anchor in anchors.items() %}
        select '{{ feed }}' as feed, min({{ anchor }}) as first_at, max(batch_id) as batch_id
        from {{ ref(feed) }}
        group by date_trunc('hour', {{ anchor }}), floor(extract(minute from {{ anchor }}) / 15)
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

days as (
    select quarters.feed, {{ local_day('quarters.first_at') }} as kpi_date, quarters.batch_id
    from quarters
    cross join {{ source('control', 'settings') }} as settings
    {% for sheet in ['qa', 'qa_partner', 'csat'] %}
        union all
        select '{{ sheet }}' as feed, date as kpi_date, valid_from_batch_id as batch_id
        from {{ ref(sheet) }}
        where valid_to_batch_id is null
    {% endfor %}
)

select feed, kpi_date, max(batch_id) as latest_batch_id
from days
where kpi_date is not null
group by feed, kpi_date
