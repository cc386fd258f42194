{{ config(tags=['by_day']) }}

with closes as (
    select * from {{ ref('int_metric_records') }}
    where fcr is not null
),

topics as (
    select * from {{ ref('int_active_topics') }}
),

agents as (
    select * from {{ ref('int_agent_descriptions') }}
)

select
    closes.kpi_date,
    closes.eid,
    closes.channel,
    topics.topic_id,
    topics.topic_name,
    {{ agent_description() }},
    {{ fcr_measures() }}
from closes
inner join topics on closes.conversation_id = topics.conversation_id
inner join agents on closes.eid = agents.eid and closes.kpi_date between agents.from_date and agents.to_date
group by all
