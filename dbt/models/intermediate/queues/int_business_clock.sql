{% set utc_offset = seconds_between('quarters.from_at', 'quarters.from_at_local') %}
{% set midnight = 'cast(stretches.kpi_date as timestamp)' %}

with days as (
    select kpi_date from {{ ref('int_queue_days') }}
    union
    select kpi_date from {{ ref('int_queued_contacts') }}
    union
    select cast(wait_ended_at as date) as kpi_date from {{ ref('int_queued_contacts') }}
),

-- A local day can lie partly in the UTC days on either side of it.
span as (
    select {{ add_days('min(kpi_date)', -1) }} as first_day, {{ add_days('max(kpi_date)', 1) }} as last_day from days
),

utc_days as (
    {{ days_of_span('span') }}
),

quarter_numbers as (
    {{ integers(96) }}
),

-- Days begin and clocks change only on a quarter hour. Going from UTC, no local time is ambiguous or missing.
instants as (
    select {{ add_seconds('cast(utc_days.kpi_date as timestamp)', 'quarter_numbers.n * 900') }} as from_at
    from utc_days
    cross join quarter_numbers
),

quarters as (
    select instants.from_at, {{ utc_to_local('instants.from_at', 'settings.timezone') }} as from_at_local
    from instants
    cross join {{ source('control', 'settings') }} as settings
),

stretches as (
    select
        cast(quarters.from_at as date) as utc_date,
        cast(quarters.from_at_local as date) as kpi_date,
        {{ utc_offset }} as utc_offset,
        min(quarters.from_at) as from_at,
        {{ add_seconds('max(quarters.from_at)', 900) }} as until_at
    from quarters
    group by all
),

hours as (
    select * from {{ source('control', 'business_hours') }}
),

-- The first schedule also covers whatever was queued before it.
schedules as (
    select
        from_date,
        case when from_date = min(from_date) over () then {{ earliest_day() }} else from_date end as first_day,
        coalesce({{ add_days('lead(from_date) over (order by from_date)', -1) }}, {{ latest_day() }}) as last_day
    from (select distinct hours.from_date from hours) as dated
),

openings as (
    select
        stretches.*,
        {{ add_seconds(midnight, 'hours.opening_minute * 60 - stretches.utc_offset') }} as opens_at,
        {{ add_seconds(midnight, 'hours.closing_minute * 60 - stretches.utc_offset') }} as closes_at
    from stretches
    inner join schedules on stretches.kpi_date between schedules.first_day and schedules.last_day
    inner join hours
        on schedules.from_date = hours.from_date and {{ iso_weekday('stretches.kpi_date') }} = hours.weekday_number
    left join {{ source('control', 'holidays') }} as holidays on stretches.kpi_date = holidays.kpi_date
    where holidays.kpi_date is null
),

starts as (
    select utc_date, kpi_date, from_at, from_at as closes_at, until_at from stretches
    union all
    select
        utc_date,
        kpi_date,
        case when opens_at > from_at then opens_at else from_at end as from_at,
        {{ lesser('closes_at', 'until_at') }} as closes_at,
        until_at
    from openings
    where opens_at < until_at and closes_at > openings.from_at
),

pieces as (
    select
        utc_date, kpi_date, from_at, max(until_at) as stretch_end,
        {{ seconds_between('from_at', 'max(closes_at)') }} as open_time
    from starts
    group by utc_date, kpi_date, from_at
)

select
    utc_date,
    kpi_date,
    from_at,
    coalesce(lead(from_at) over (order by from_at), stretch_end) as until_at,
    {{ as_measure('open_time') }} as open_time,
    {{ as_measure('sum(open_time) over (order by from_at) - open_time') }} as earlier_open_time
from pieces
