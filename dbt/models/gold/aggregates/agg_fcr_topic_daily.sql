with closes as (
    select
        last_closed_date as kpi_date,
        last_closer_eid as eid,
        last_channel as channel,
        conversation_id,
        is_fcr_eligible,
        is_fcr_success
    from {{ ref('fct_conversations') }}
    where last_closer_eid is not null and is_fcr_eligible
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
