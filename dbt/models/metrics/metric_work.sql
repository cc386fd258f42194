select
    feed, source_file, source_row, row_key, batch_id, kpi_date, eid, agent_id as agent_as_given, channel,
    coalesce(inbox_id, {{ unassigned() }}) as inbox_id, customer_id, conversation_id, contact_id as item_id,
    exclusion_reason, unreadable_values,
    1 as contacts,
    handle_time + after_contact_time as aht,
    first_response_time as first_response,
    handle_time,
    after_contact_time,
    hold_time
from {{ ref('int_work_sessions') }}
