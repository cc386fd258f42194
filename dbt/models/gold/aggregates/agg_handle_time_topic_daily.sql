{{ config(tags=['by_day']) }}

with sessions as (
    select * from {{ ref('int_metric_records') }}
    where contacts is not null
),

topics as (
    select * from {{ ref('int_active_topics') }}
),

agents as (
    select * from {{ ref('int_agent_descriptions') }}
)

-- Untagged work drops out here; agg_agent_daily counts it.
select
    sessions.kpi_date,
    sessions.eid,
    sessions.channel,
    topics.topic_id,
    topics.topic_name,
    {{ agent_description() }},
    count(*) as contact_count,
    {{ handle_time_measures() }},
    {{ as_measure('sum(' ~ ratio('1', 'topics.topic_count', places=12) ~ ')', places=12) }} as contact_share,
    {{ as_measure('sum(' ~ ratio('sessions.handle_time', 'topics.topic_count', places=12) ~ ')', places=12) }}
        as handle_time_share
from sessions
inner join topics on sessions.conversation_id = topics.conversation_id
inner join agents on sessions.eid = agents.eid and sessions.kpi_date between agents.from_date and agents.to_date
group by all
