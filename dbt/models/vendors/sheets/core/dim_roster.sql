select
    source_file,
    source_row,
    eid,
    client,
    agent_id,
    email as agent_email,
    full_name as agent_full_name,
    team_lead,
    site,
    start_date,
    end_date,
    unreadable_values,
    team_lead_email
from {{ ref('roster') }}
where valid_to_batch_id is null and not is_filtered
