with activity as (
    select * from {{ ref('int_agent_activity') }}
),

agents as (
    select * from {{ ref('int_agent_descriptions') }}
)

select
    activity.kpi_date,
    activity.eid,
    activity.channel,
    {{ agent_description() }},
    {{ agent_measures() }}
from activity
inner join agents on activity.eid = agents.eid and activity.kpi_date between agents.from_date and agents.to_date
group by all
