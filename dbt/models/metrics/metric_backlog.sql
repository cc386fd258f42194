select
    {{ queue_record_columns() }},
    1 as backlog
from {{ ref('int_backlog_days') }}
