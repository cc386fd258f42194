{{ config(tags=['compared']) }}

with contacts as (
    select * from {{ ref('int_queued_contacts') }}
),

feeds as (
    select feed, min(kpi_date) as first_day, max(arrived_at) as last_arrived_at from contacts
    group by feed
),

-- A day on which nothing was queued is known too, if the feed has other rows of it, or was asked for it.
known_days as (
    select feed, kpi_date from contacts
    union
    select feed, left_date as kpi_date from contacts
    union
    select feed, kpi_date from {{ ref('int_work_sessions') }}
    union
    select feed, kpi_date from {{ source('control', 'feed_days') }}
),

-- One mistyped year must not carry the backlog on for decades.
span as (
    select
        min(feeds.first_day) as first_day,
        coalesce(
            max(case
                when known_days.kpi_date <= {{ add_days('cast(feeds.last_arrived_at as date)', 31) }}
                    then known_days.kpi_date
            end),
            max(known_days.kpi_date)
        ) as last_day
    from known_days
    inner join feeds on known_days.feed = feeds.feed
)

{{ days_of_span('span') }}
