-- depends_on: {{ ref('agg_handle_time_topic_daily') }}
with tagged as (
    select distinct conversation_id from {{ ref('int_active_topics') }}
),

-- Agents tag as they close, so a day that is still running would always look untagged.
judged_rows as (
    select sessions.kpi_date, sessions.eid, tagged.conversation_id is null as is_faulty
    from {{ ref('fct_work_sessions') }} as sessions
    inner join {{ ref('int_capabilities') }} as known on sessions.feed = known.feed and known.capability = 'topics'
    inner join {{ ref('dim_date') }} as dates on sessions.kpi_date = dates.kpi_date
    left join tagged on sessions.conversation_id = tagged.conversation_id
    where dates.is_complete and {{ is_judged('sessions.kpi_date') }}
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
