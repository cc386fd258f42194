-- depends_on: {{ ref('agg_agent_daily') }}
{% set initiators = 'CUSTOMER|AGENT|AUTOMATION|APPLICATION|SYSTEM|INTERNAL|EXTERNAL' %}
{# Each list: the feed, the column, the instant that dates a row, and the values that the vendor documents. #}
{% set lists = [
    ('work_sessions', 'direction', 'contact_session_ended_at', 'INBOUND|OUTBOUND'),
    ('work_sessions', 'status', 'contact_session_ended_at', 'ANSWERED|UNANSWERED|ABANDONED|UNKNOWN'),
    ('conversations', 'status', 'created_at', 'OPEN|WAITING|CLOSED|MERGED'),
    ('conversation_timestamps', 'initiator_type', 'timestamp', initiators),
    ('conversation_timestamps', 'event_type', 'timestamp',
        'CONVERSATION/(CREATED|CLOSED|REOPENED|TOPIC_ADDED|TOPIC_REMOVED|NOTE_CREATED)'
        ~ '|CONVERSATION_ASSIGNEE/UPDATED|NOTE/CREATED|CUSTOMER/MERGED'),
    ('contact_timestamps', 'initiator_type', 'timestamp', initiators),
    ('contact_timestamps', 'event_type', 'timestamp',
        'CONTACT/(STARTED|OFFERED|OFFER_ACCEPTED|OFFER_REJECTED|JOINED|FULFILLED|TRANSFERRED|HOLD_STARTED|HOLD_ENDED'
        ~ '|MESSAGE_SENT|MESSAGE_RECEIVED|ENDED)|PAYMENT_REQUEST/(CREATED|CHANGED|STATUS_CHANGED|VIEWED)'),
    ('messages', 'post_type', 'created_time',
        '.*(DIRECT_MESSAGE|_PM|COMMENT|REPLY|TWEET|POST|MEDIA|VIDEO|MENTION|REVIEW|UPDATE|STORY)'),
    ('cases', 'status', 'created_time', 'OPEN|IN_PROGRESS|ON_HOLD|CLOSED'),
] %}

with seen as (
    {% for feed, column, instant, expected in lists %}
        select
            '{{ feed }}' as feed,
            '{{ column }}' as column_name,
            {{ column }} as found_value,
            date_trunc('hour', {{ instant }}) as seen_at,
            count(*) as row_count
        from {{ ref(feed) }}
        where not {{ regexp_is(column, expected) }}
        group by found_value, seen_at
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

cases as (
    select
        seen.feed as case_feed,
        seen.column_name as case_column,
        left(seen.found_value, 80) as case_value,
        sum(seen.row_count) as case_row_count
    from seen
    cross join {{ source('control', 'settings') }} as settings
    where {{ is_judged(local_day('seen.seen_at')) }}
    group by all
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_row_count), 0) as row_count from cases
)

{{ check_result('case_row_count desc nulls last, case_feed, case_column, case_value') }}
