{% set recent_days = 7 %}

with responses as (
    select *, {{ add_days('kpi_date', -recent_days) }} as recent_from
    from {{ ref('int_linked_scores') }}
    where feed = 'csat'
),

sessions as (
    select * from {{ ref('fct_work_sessions') }}
    where conversation_id is not null
),

conversations as (
    select * from {{ ref('fct_conversations') }}
),

weekly_join as (
    select source_file, source_row, count(*) as match_count
    from {{ ref('int_weekly_join') }}
    group by source_file, source_row
),

recent_contacts as (
    select responses.source_file, responses.source_row, sessions.conversation_id
    from responses
    inner join sessions
        on
            responses.customer_id = sessions.customer_id
            and sessions.kpi_date between responses.recent_from and responses.kpi_date
            and (responses.eid = sessions.eid or responses.channel = sessions.channel)
    where responses.decided_by is null
    qualify row_number() over (
        partition by responses.source_file, responses.source_row
        order by
            responses.eid <> sessions.eid asc,
            responses.channel <> sessions.channel asc,
            sessions.ended_at desc nulls last,
            sessions.contact_id desc nulls last,
            sessions.conversation_id desc nulls last
    ) = 1
),

recent_closes as (
    select responses.source_file, responses.source_row, conversations.conversation_id
    from responses
    inner join conversations
        on
            responses.customer_id = conversations.customer_id
            and responses.channel = conversations.last_channel
            and conversations.last_closed_date between responses.recent_from and responses.kpi_date
    where responses.decided_by is null
    qualify row_number() over (
        partition by responses.source_file, responses.source_row
        order by conversations.last_closed_at desc nulls last, conversations.conversation_id desc nulls last
    ) = 1
)

select
    responses.source_file,
    responses.source_row,
    responses.kpi_date,
    responses.eid,
    responses.channel,
    responses.score as csat_score,
    responses.is_satisfied,
    responses.customer_id as gladly_customer_id,
    coalesce(
        responses.conversation_id, recent_contacts.conversation_id, recent_closes.conversation_id
    ) as conversation_id,
    case
        when responses.conversation_id is not null then responses.decided_by
        when recent_contacts.conversation_id is not null then 'recent_contact'
        when recent_closes.conversation_id is not null then 'recent_close'
        else 'none'
    end as match_method,
    coalesce(weekly_join.match_count, 0) as weekly_join_match_count,
    responses.record_id,
    responses.comment,
    responses.scale_min,
    responses.scale_max,
    responses.is_auto_fail,
    responses.raw_score,
    responses.raw_eid,
    responses.is_adjusted
from responses
{% for matches in ['recent_contacts', 'recent_closes', 'weekly_join'] %}
    left join {{ matches }}
        on responses.source_file = {{ matches }}.source_file and responses.source_row = {{ matches }}.source_row
{% endfor %}
