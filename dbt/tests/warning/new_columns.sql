-- depends_on: {{ ref('fct_data_status') }}
-- A rebuild takes every batch for new.
with cases as (
    select feed as case_feed, batch_id as case_batch_id, new_headers as case_headers
    from {{ source('control', 'batches') }}
    where new_headers is not null and is_new and {{ is_recent('landed_at') }}
),

figures as (
    select count(distinct case_feed) as failure_count from cases
)

{{ check_result('case_feed, case_batch_id') }}
