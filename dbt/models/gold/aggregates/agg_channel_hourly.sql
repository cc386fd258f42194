with contacts as (
    select kpi_date, kpi_hour, channel, handle_time from {{ ref('fct_contacts') }}
)

select
    kpi_date,
    kpi_hour,
    channel,
    count(*) as contact_count,
    {{ count_total_average('handle_time', 'timed_contact_count', 'total_handle_time', 'avg_handle_time') }}
from contacts
group by kpi_date, kpi_hour, channel
