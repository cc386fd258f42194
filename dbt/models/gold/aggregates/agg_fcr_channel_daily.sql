select
    agent_days.kpi_date,
    agent_days.eid,
    agent_days.channel,
    {{ agent_description('agent_days') }},
    agent_days.fcr_eligible_count,
    agent_days.fcr_count,
    agent_days.fcr_rate
from {{ ref('agg_agent_channel_daily') }} as agent_days
where agent_days.fcr_eligible_count > 0
