-- A vendor's declared feeds are one source. A feed that the client names itself is a source of its own.
with feeds as (
    select
        *,
        case when {{ is_declared('feed') }} then vendor else feed end as source_name
    from {{ source('control', 'feeds') }}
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
),

known_days as (
    select feed, kpi_date, false as is_asked from {{ ref('int_row_days') }}
    union all
    select feed, kpi_date, true as is_asked from extracted
),

-- A folder of files begins with its first row. A feed that is no longer configured ends with its last.
spans as (
    select
        feeds.feed,
        feeds.source_name,
        {{ count_where('known_days.is_asked') }} > 0 as is_asked,
        min(min(known_days.kpi_date)) over (partition by feeds.source_name) as first_day,
        case when feeds.is_configured then {{ latest_day() }} else max(known_days.kpi_date) end as last_day
    from feeds
    left join known_days on feeds.feed = known_days.feed
    group by feeds.feed, feeds.source_name, feeds.is_configured
),

-- Outside its span, a feed is not missed on a day that another source covers, as when a client changes systems.
excused as (
    select distinct spans.feed, days.kpi_date
    from {{ ref('int_days') }} as days
    inner join spans
        on
            (days.kpi_date < spans.first_day and not spans.is_asked)
            or days.kpi_date > coalesce(spans.last_day, {{ earliest_day() }})
    inner join spans as other_spans
        on
            spans.source_name <> other_spans.source_name
            and days.kpi_date between other_spans.first_day and other_spans.last_day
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
left join excused on feeds.feed = excused.feed and days.kpi_date = excused.kpi_date
where excused.feed is null
