with known_days as (
    select kpi_date from {{ ref('int_metric_records') }}
    union
    -- A day with only hours or abandons. Queues are not known before the client's start.
    select sums.kpi_date
    from {{ ref('int_daily_sums') }} as sums
    inner join {{ source('control', 'settings') }} as settings
        on sums.channel is null or sums.kpi_date > settings.start_date
    where sums.feed is not null
    union
    select kpi_date from {{ source('control', 'feed_days') }}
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
)

select {{ add_days('span.first_day', 'offsets.n') }} as kpi_date
from span
inner join offsets on {{ add_days('span.first_day', 'offsets.n') }} <= span.last_day
