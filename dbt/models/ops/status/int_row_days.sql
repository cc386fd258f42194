select feed, kpi_date, latest_batch_id
from {{ ref('int_silver_counts') }}
where kpi_date is not null
