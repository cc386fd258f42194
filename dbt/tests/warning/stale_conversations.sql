-- depends_on: {{ ref('fct_conversations') }}
with events as (
    select
        conversation_id,
        count(distinct case when event_type = 'CONVERSATION/CLOSED' then event_at end) as closes,
        count(distinct case when event_type = 'CONVERSATION/REOPENED' then event_at end) as reopenings,
        max(case when event_type = 'CONVERSATION/CLOSED' then event_at end) as last_closed_at
    from {{ ref('int_conversation_events') }}
    where conversation_id = reported_conversation_id
    group by conversation_id
),

cases as (
    select
        events.conversation_id as case_conversation_id,
        exported.created_at as case_created_at,
        exported.last_closed_at as case_last_close_in_export,
        events.last_closed_at as case_last_close_in_events
    from events
    left join {{ ref('int_conversations') }} as exported on events.conversation_id = exported.conversation_id
    where
        not coalesce(exported.is_merged, false)
        and (
            events.closes > coalesce(exported.times_closed, 0)
            or events.reopenings > coalesce(exported.times_reopened, 0)
            -- A minute's leeway, since the two reports need not round alike.
            or {{ seconds_between('exported.last_closed_at', 'events.last_closed_at') }} > 60
        )
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_last_close_in_events desc nulls last, case_conversation_id') }}
