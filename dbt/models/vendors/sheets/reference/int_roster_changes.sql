{{ config(materialized='table') }}

select coalesce(max(coalesce(roster.valid_to_batch_id, roster.valid_from_batch_id)), 0) as latest_batch_id
from {{ ref('roster') }} as roster
where {{ is_own_roster_row('roster') }}
