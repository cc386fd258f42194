{{ config(materialized='table') }}

with winners as (
    {{ winning_versions(ref('cases'), record=['case_id']) }}
)

select
    {{ origin() }},
    case_id,
    status,
    created_time as created_at,
    last_closed_time as last_closed_at,
    tags
from winners
where case_id is not null
