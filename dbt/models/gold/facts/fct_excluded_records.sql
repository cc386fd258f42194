select feed, source_file, source_row, reason, is_counted, kpi_date, record_id, unreadable_values, row_key
from {{ ref('int_listed_rows') }}
