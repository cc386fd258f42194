{% set both = '(select count(*) from %s) + (select count(*) from %s)' %}
{% set facts = {
    'contact_count': "select count(*) from " ~ ref('fct_work_sessions'),
    'total_handle_time': "select sum(handle_time) from " ~ ref('fct_work_sessions'),
    'qa_count': both | format(ref('fct_qa_internal'), ref('fct_qa_partner')),
    'csat_count': "select count(*) from " ~ ref('fct_csat'),
    'fcr_eligible_count': "select count(last_closer_eid) from " ~ ref('fct_conversations') ~ " where is_fcr_eligible",
} %}

with totals as (
    {% for aggregate in ['agg_agent_daily', 'agg_agent_channel_daily'] %}
        {% for measure, fact_total in facts.items() %}
            select
                '{{ aggregate }}.{{ measure }}' as measure,
                (select sum({{ measure }}) from {{ ref(aggregate) }}) as aggregated,
                ({{ fact_total }}) as in_facts
            union all
        {% endfor %}
    {% endfor %}
    select
        'agg_channel_hourly.total_handle_time' as measure,
        (select sum(total_handle_time) from {{ ref('agg_channel_hourly') }}) as aggregated,
        ({{ facts['total_handle_time'] }}) as in_facts
)

select * from totals
where coalesce(aggregated, 0) <> coalesce(in_facts, 0)
