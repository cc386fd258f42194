-- depends_on: {{ ref('agg_agent_channel_daily') }}
with cases as (
    select activity.channel as case_channel, count(*) as case_record_count
    from {{ ref('int_agent_activity') }} as activity
    inner join {{ ref('int_channels') }} as channels on activity.channel = channels.channel_as_typed
    where
        not channels.is_known
        and activity.activity_kind not like 'case%'
        and {{ is_judged('activity.kpi_date') }}
    group by activity.channel
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_record_count), 0) as record_count from cases
)

{{ check_result('case_record_count desc nulls last, case_channel') }}
