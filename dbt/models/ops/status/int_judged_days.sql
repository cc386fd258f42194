{{ config(tags=['compared']) }}

with run as (
    select * from {{ source('control', 'run') }}
),

new_batches as (
    select * from {{ source('control', 'batches') }}
    where is_new
),

row_days as (
    select *, lag(kpi_date) over (partition by feed order by kpi_date) as previous_day
    from {{ ref('int_row_days') }}
),

-- A report file's new rows complete the days since its feed's row before, and some checks judge only complete days.
new_spans as (
    select
        row_days.kpi_date as last_day,
        case when feeds.is_dated and new_batches.source_kind = 'file' then row_days.previous_day end as first_day
    from row_days
    inner join new_batches on row_days.feed = new_batches.feed and row_days.latest_batch_id = new_batches.batch_id
    left join {{ source('control', 'feeds') }} as feeds on row_days.feed = feeds.feed
)

select dates.kpi_date
from {{ ref('dim_date') }} as dates
inner join run on dates.kpi_date between run.first_day and run.last_day

union

select last_day as kpi_date from new_spans

union

select dates.kpi_date
from {{ ref('dim_date') }} as dates
inner join new_spans on dates.kpi_date between new_spans.first_day and new_spans.last_day
