select
    contact_id as message_id,
    kpi_date,
    kpi_hour,
    eid,
    channel,
    conversation_id as case_id,
    ended_at as sent_at,
    first_response_time,
    article_link_count
from {{ ref('int_work_sessions') }}
where
    exclusion_reason is null
    and feed in (
        select known.feed from {{ ref('int_capabilities') }} as known
        where known.capability = 'cases'
    )
