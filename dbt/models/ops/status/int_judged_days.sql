with run as (
    select * from {{ source('control', 'run') }}
),

new_batches as (
    select * from {{ source('control', 'batches') }}
    where is_new
)

select dates.kpi_date
from {{ ref('dim_date') }} as dates
inner join run on dates.kpi_date between run.first_day and run.last_day

union

select row_days.kpi_date
from {{ ref('int_row_days') }} as row_days
inner join new_batches on row_days.feed = new_batches.feed and row_days.latest_batch_id = new_batches.batch_id
