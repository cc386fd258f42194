-- depends_on: {{ ref('agg_agent_channel_daily') }}
with cases as (
    select records.channel as case_channel, count(distinct records.feed || ' ' || records.row_key) as case_record_count
    from {{ ref('int_metric_records') }} as records
    inner join {{ ref('dim_channel') }} as channels on records.channel = channels.channel
    where not channels.is_known and {{ is_judged('records.kpi_date') }}
    group by records.channel
),

figures as (
    select count(*) as failure_count, coalesce(sum(case_record_count), 0) as record_count from cases
)

{{ check_result('case_record_count desc nulls last, case_channel') }}
