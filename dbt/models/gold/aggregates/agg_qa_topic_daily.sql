with evaluations as (
    select 'internal' as evaluation_type, kpi_date, eid, channel, conversation_id, qa_score
    from {{ ref('fct_qa_internal') }}

    union all

    select 'external' as evaluation_type, kpi_date, eid, channel, conversation_id, qa_score
    from {{ ref('fct_qa_partner') }}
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
