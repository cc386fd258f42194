select kpi_date, channel, inbox_id, is_xo_inbox, {{ queue_measures() }}
from {{ ref('fct_queued_contacts') }}
group by kpi_date, channel, inbox_id, is_xo_inbox
