{% set metrics = ['handle_time', 'qa', 'csat', 'fcr'] %}

with handle_time as (
    select * from {{ ref('agg_handle_time_topic_daily') }}
),

-- Internal and partner evaluations are combined from their totals, never from their averages.
qa as (
    select
        by_type.kpi_date,
        by_type.eid,
        by_type.channel,
        by_type.topic_id,
        by_type.topic_name,
        {{ agent_description('by_type') }},
        cast(sum(by_type.qa_count) as bigint) as qa_count,
        {{ as_measure('sum(by_type.total_qa_score)') }} as total_qa_score,
        {{ ratio('sum(by_type.total_qa_score)', 'sum(by_type.qa_count)') }} as avg_qa_score
    from {{ ref('agg_qa_topic_daily') }} as by_type
    group by all
),

csat as (
    select * from {{ ref('agg_csat_topic_daily') }}
),

fcr as (
    select * from {{ ref('agg_fcr_topic_daily') }}
),

spine as (
    {% for metric in metrics %}
        select
            keyed.kpi_date, keyed.eid, keyed.channel, keyed.topic_id, keyed.topic_name,
            {{ agent_description('keyed') }}
        from {{ metric }} as keyed
        {% if not loop.last %}union{% endif %}
    {% endfor %}
)

select
    spine.kpi_date,
    spine.eid,
    spine.channel,
    spine.topic_id,
    spine.topic_name,
    {{ agent_description('spine') }},
    handle_time.contact_count,
    handle_time.timed_contact_count,
    handle_time.total_handle_time,
    handle_time.avg_handle_time,
    handle_time.total_after_contact_time,
    handle_time.avg_aht,
    handle_time.contact_share,
    handle_time.handle_time_share,
    qa.qa_count,
    qa.total_qa_score,
    qa.avg_qa_score,
    csat.csat_count,
    csat.total_csat,
    csat.avg_csat,
    csat.satisfied_count,
    csat.weekly_join_csat_count,
    csat.weekly_join_total_csat,
    csat.weekly_join_avg_csat,
    fcr.fcr_eligible_count,
    fcr.fcr_count,
    fcr.fcr_rate,
    dates.is_complete
from spine
left join {{ ref('dim_date') }} as dates on spine.kpi_date = dates.kpi_date
{% for metric in metrics %}
    left join {{ metric }}
        on
            spine.kpi_date = {{ metric }}.kpi_date
            and spine.eid = {{ metric }}.eid
            and spine.channel = {{ metric }}.channel
            and spine.topic_id = {{ metric }}.topic_id
{% endfor %}
