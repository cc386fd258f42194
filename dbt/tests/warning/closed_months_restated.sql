-- depends_on: {{ ref('rpt_closed_months') }}
{% set difference = 'coalesce(of_client.current_total, 0) - coalesce(of_client.marked_total, 0)' %}

with by_subject as (
    {{ then_and_now(source('control', 'closes')) }}
),

of_client as (
    {{ client_then_and_now('by_subject') }}
),

-- Work that moves between agents or channels leaves the client's total alone, and still changes what is paid on.
changed as (
    select first_day, metric, {{ count_where("subject_kind = 'agent'") }} as agent_count
    from by_subject
    where
        subject_kind in ('agent', 'channel')
        and (marked_count <> current_count or marked_total <> current_total or marked_divisor <> current_divisor)
    group by first_day, metric
    having {{ is_recent('max(changed_at)') }}
),

cases as (
    select
        changed.first_day as case_month,
        changed.metric as case_metric,
        -- Hours are added up in seconds, which would be read as hours.
        case
            when metrics.metric_kind = 'sum' then {{ ratio(difference, 'metrics.unit_size') }} else {{ difference }}
        end as case_total_difference,
        of_client.current_count - of_client.marked_count as case_count_difference,
        changed.agent_count as case_agent_count
    from changed
    inner join of_client on changed.first_day = of_client.first_day and changed.metric = of_client.metric
    left join {{ ref('dim_metric') }} as metrics on changed.metric = metrics.metric
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_month desc nulls last, case_metric') }}
