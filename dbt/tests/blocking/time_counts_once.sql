select eid, kpi_date, feed, row_key
from {{ ref('fct_time_spans') }}
qualify
    coalesce(seconds, 0) <= 0
    or started_at < lag(ended_at) over (partition by eid order by started_at asc nulls first)
