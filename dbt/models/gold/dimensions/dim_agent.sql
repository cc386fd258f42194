select
    agents.eid,
    {{ agent_description() }}
from {{ ref('int_agent_descriptions') }} as agents
qualify row_number() over (partition by agents.eid order by agents.from_date desc nulls last) = 1
