{{ config(tags=['by_day']) }}

with evaluations as (
    select *, case when qa_internal is null then 'external' else 'internal' end as evaluation_type
    from {{ ref('int_metric_records') }}
    where qa is not null
),

topics as (
    select * from {{ ref('int_active_topics') }}
),

agents as (
    select * from {{ ref('int_agent_descriptions') }}
)

select
    evaluations.kpi_date,
    evaluations.eid,
    evaluations.channel,
    topics.topic_id,
    topics.topic_name,
    {{ agent_description() }},
    evaluations.evaluation_type,
    {{ qa_measures() }}
from evaluations
inner join topics on evaluations.conversation_id = topics.conversation_id
inner join agents on evaluations.eid = agents.eid and evaluations.kpi_date between agents.from_date and agents.to_date
group by all
