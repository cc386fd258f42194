with incomplete_days as (
    select distinct kpi_date from {{ ref('fct_data_status') }}
    where not is_complete
)

select
    days.kpi_date,
    {{ week_start('days.kpi_date') }} as week_start_date,
    {{ add_days('days.kpi_date', '1 - extract(day from days.kpi_date)') }} as month_start_date,
    cast({{ iso_weekday('days.kpi_date') }} as bigint) as weekday_number,
    {{ iso_weekday('days.kpi_date') }} > 5 as is_weekend,
    incomplete_days.kpi_date is null as is_complete,
    last_day(days.kpi_date) as month_end_date
from {{ ref('int_days') }} as days
left join incomplete_days on days.kpi_date = incomplete_days.kpi_date
