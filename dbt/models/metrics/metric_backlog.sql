select
    {{ queued_contact_columns() }},
    1 as backlog
from {{ ref('int_backlog_days') }}
