with known_days as (
    select kpi_date from {{ ref('int_agent_activity') }}
    union
    select start_date as kpi_date from {{ source('control', 'settings') }}
),

-- The span comes from the data, not the clock, so that the same Silver always gives the same Gold.
span as (
    select min(kpi_date) as first_day, max(kpi_date) as last_day from known_days
),

-- Enough for the century in which work can be dated.
offsets as (
    {{ integers(36600) }}
),

days as (
    select {{ add_days('span.first_day', 'offsets.n') }} as kpi_date, span.last_day
    from span
    cross join offsets
)

select
    kpi_date,
    {{ week_start('kpi_date') }} as week_start_date,
    {{ add_days('kpi_date', '1 - extract(day from kpi_date)') }} as month_start_date,
    cast({{ iso_weekday('kpi_date') }} as bigint) as weekday_number,
    {{ iso_weekday('kpi_date') }} > 5 as is_weekend
from days
where kpi_date <= last_day
