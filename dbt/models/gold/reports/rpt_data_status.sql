select kpi_date, feed, is_complete, is_final, read_at
from {{ ref('fct_data_status') }}
