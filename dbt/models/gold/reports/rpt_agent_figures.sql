with sums as (
    {{ sums_by_kind_of_work(also_by=['periods.has_two_csat_scales', 'shares.kpi_date']) }}
),

parts as (
    select
        sums.period, sums.period_start_date, sums.kpi_date, sums.eid, sums.team_lead, sums.channel, sums.kind_of_work,
        metrics.metric,
        metrics.metric_kind <> 'count' and metrics.is_agents_doing as is_compared,
        {{ unpivot_metric() }}
    from sums
    cross join {{ ref('dim_metric') }} as metrics
    where
        metrics.metric in {{ work_metric_list() }}
        and not {{ mixes_scales('metrics.metric', 'sums.has_two_csat_scales') }}
),

others as (
    select
        {{ others_sums('period, period_start_date, metric', 'eid', ['record_count', 'total']) }}
        *
    from parts
    where record_count > 0
)

select
    others.period,
    others.period_start_date,
    others.kpi_date,
    others.eid,
    others.team_lead,
    others.channel,
    others.kind_of_work,
    coalesce(topics.topic_name, inboxes.inbox_name, others.kind_of_work) as work_name,
    others.metric,
    {{ as_measure('others.record_count') }} as record_count,
    {{ as_measure('others.total') }} as total,
    case
        when others.is_compared then {{ as_measure('others.record_count * ' ~ others_mean('total'), places=12) }}
    end as expected_total
from others
left join {{ ref('dim_topic_tree') }} as topics on others.kind_of_work = topics.topic_id
left join {{ ref('dim_inbox') }} as inboxes on others.kind_of_work = inboxes.inbox_id
