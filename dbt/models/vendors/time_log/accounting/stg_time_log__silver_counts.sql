with days as (
    {{ counts_by_day(ref('time_logs') ~ ' where started_at is not null', 'feed', 'started_at') }}
    union all
    select feed, date as kpi_date, 1 as row_count, batch_id as latest_batch_id
    from {{ ref('time_logs') }}
    where started_at is null
)

select feed, kpi_date, sum(row_count) as row_count, max(latest_batch_id) as latest_batch_id
from days
group by feed, kpi_date
