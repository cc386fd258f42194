with feeds as (
    select * from {{ source('control', 'feeds') }}
    where is_dated
),

extracted as (
    select * from {{ source('control', 'feed_days') }}
),

last_files as (
    select batches.feed, max({{ local_day('batches.landed_at') }}) as landed_on
    from {{ source('control', 'batches') }} as batches
    cross join {{ source('control', 'settings') }} as settings
    where batches.source_kind = 'file'
    group by batches.feed
),

-- A file does not say which days it covers, so the best evidence is a row on that day, in files from after it.
delivered as (
    select row_days.feed, row_days.kpi_date
    from {{ ref('int_row_days') }} as row_days
    inner join last_files on row_days.feed = last_files.feed and row_days.kpi_date < last_files.landed_on
)

select
    days.kpi_date,
    feeds.feed,
    coalesce(extracted.is_complete, delivered.feed is not null) as is_complete,
    coalesce(extracted.is_final, false) as is_final,
    extracted.read_at
from {{ ref('int_days') }} as days
cross join feeds
left join extracted on feeds.feed = extracted.feed and days.kpi_date = extracted.kpi_date
left join delivered on feeds.feed = delivered.feed and days.kpi_date = delivered.kpi_date
