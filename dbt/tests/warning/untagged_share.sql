-- depends_on: {{ ref('agg_handle_time_topic_daily') }}
-- Agents tag as they close, so a day that is still running would always look untagged.
with judged_rows as (
    select activity.kpi_date, activity.eid, activity.is_untagged as is_faulty
    from {{ ref('int_agent_activity') }} as activity
    inner join {{ ref('dim_date') }} as dates on activity.kpi_date = dates.kpi_date
    where activity.activity_kind = 'work_sessions' and dates.is_complete and {{ is_judged('activity.kpi_date') }}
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
