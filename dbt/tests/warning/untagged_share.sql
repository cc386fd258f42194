-- depends_on: {{ ref('agg_handle_time_topic_daily') }}
with tagged as (
    select distinct conversation_id from {{ ref('int_active_topics') }}
),

feeds as (
    select feed, {{ source_name() }} as source_name from {{ source('control', 'feeds') }}
),

-- By source, so that one which is behind silences no other.
complete_days as (
    select feeds.source_name, days.kpi_date
    from {{ ref('fct_data_status') }} as days
    inner join feeds on days.feed = feeds.feed
    group by feeds.source_name, days.kpi_date
    having {{ count_where('not days.is_complete') }} = 0
),

-- Agents tag as they close, so a day that is still running would always look untagged.
judged_rows as (
    select sessions.kpi_date, sessions.eid, tagged.conversation_id is null as is_faulty
    from {{ ref('fct_work_sessions') }} as sessions
    inner join {{ ref('int_capabilities') }} as known on sessions.feed = known.feed and known.capability = 'topics'
    inner join feeds on sessions.feed = feeds.feed
    inner join complete_days
        on feeds.source_name = complete_days.source_name and sessions.kpi_date = complete_days.kpi_date
    left join tagged on sessions.conversation_id = tagged.conversation_id
    left join {{ ref('int_unknown_days') }} as unknown_days
        on
            unknown_days.capability = 'topics'
            and sessions.feed = unknown_days.feed
            and sessions.kpi_date = unknown_days.kpi_date
    where {{ is_judged('sessions.kpi_date') }} and unknown_days.kpi_date is null
),

figures as (
    {{ share_figures('max_untagged') }}
),

cases as (
    select
        kpi_date as case_kpi_date,
        eid as case_eid,
        {{ count_where('is_faulty') }} as case_untagged_count,
        count(*) as case_contact_count
    from judged_rows
    group by kpi_date, eid
    having {{ count_where('is_faulty') }} > 0
)

{{ check_result('case_untagged_count desc nulls last, case_kpi_date, case_eid') }}
