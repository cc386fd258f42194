with responses as (
    select distinct csat.source_file, csat.source_row, csat.kpi_date, csat.eid, csat.channel, topics.topic_id
    from {{ ref('fct_csat') }} as csat
    inner join {{ ref('fct_conversation_topics') }} as topics on csat.conversation_id = topics.conversation_id
    where topics.is_active
),

parts as (
    select kpi_date, eid, channel, topic_id, csat_count from {{ ref('agg_csat_topic_daily') }}
    union all
    select kpi_date, eid, channel, topic_id, -1 as csat_count from responses
)

select kpi_date, eid, channel, topic_id, sum(csat_count) as surplus
from parts
group by kpi_date, eid, channel, topic_id
having sum(csat_count) <> 0
