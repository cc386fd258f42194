select
    'cases' as feed, source_file, source_row, row_key, batch_id, arrived_at, case_id as conversation_id, created_at,
    status, last_closed_at
from {{ ref('int_cases') }}
