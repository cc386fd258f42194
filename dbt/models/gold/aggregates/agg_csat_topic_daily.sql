{{ config(tags=['by_day']) }}

-- Our match and the weekly join stand side by side, each filling its own columns.
with matches as (
    select kpi_date, eid, channel, conversation_id, csat, satisfied, null as weekly_join_score
    from {{ ref('int_metric_records') }}
    where csat is not null
    union all
    select kpi_date, eid, channel, conversation_id, null as csat, null as satisfied, csat_score as weekly_join_score
    from {{ ref('int_weekly_join') }}
),

topics as (
    select * from {{ ref('int_active_topics') }}
),

agents as (
    select * from {{ ref('int_agent_descriptions') }}
)

select
    matches.kpi_date,
    matches.eid,
    matches.channel,
    topics.topic_id,
    topics.topic_name,
    {{ agent_description() }},
    {{ csat_measures() }},
    {{ count_total_average(
        'matches.weekly_join_score', 'weekly_join_csat_count', 'weekly_join_total_csat', 'weekly_join_avg_csat'
    ) }}
from matches
inner join topics on matches.conversation_id = topics.conversation_id
inner join agents on matches.eid = agents.eid and matches.kpi_date between agents.from_date and agents.to_date
group by all
