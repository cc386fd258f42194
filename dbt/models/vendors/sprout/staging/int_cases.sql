select case_id, status, created_time as created_at, last_closed_time as last_closed_at, tags
from {{ ref('cases') }}
where case_id is not null
qualify {{ is_winning_version(record=['case_id'], progress=[]) }}
