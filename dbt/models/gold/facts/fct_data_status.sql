with feeds as (
    select
        feed, is_configured, coalesce(is_left_out, false) as is_left_out, coalesce(is_extra, false) as is_extra,
        {{ source_name() }} as source_name
    from {{ source('control', 'feeds') }}
    where is_dated
),

extracted as (
    select * from {{ source('control', 'feed_days') }}
),

-- A row dated after its own arrival is a slip, and shows nothing.
row_days as (
    select row_days.feed, row_days.kpi_date, batches.source_kind
    from {{ ref('int_row_days') }} as row_days
    inner join {{ source('control', 'batches') }} as batches
        on row_days.feed = batches.feed and row_days.latest_batch_id = batches.batch_id
    inner join feeds on row_days.feed = feeds.feed
    cross join {{ source('control', 'settings') }} as settings
    where row_days.kpi_date <= {{ local_day('batches.landed_at') }}
),

latest as (
    select max(kpi_date) as kpi_date from row_days
),

-- A file does not say which days it covers, so only a later row shows that a day ended. A feed that was removed will
-- get none, so there a later row of any feed will do, unless it is only left out and its source goes on.
delivered as (
    select
        feeds.feed,
        min(row_days.kpi_date) as first_day,
        case when feeds.is_configured or feeds.is_left_out then max(row_days.kpi_date) else max(latest.kpi_date) end
            as unfinished_day
    from feeds
    inner join row_days on feeds.feed = row_days.feed and row_days.source_kind = 'file'
    cross join latest
    group by feeds.feed, feeds.is_configured, feeds.is_left_out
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
        feeds.is_extra,
        {{ count_where('known_days.is_asked') }} > 0 as is_asked,
        min(min(known_days.kpi_date)) over (partition by feeds.source_name) as first_day,
        case when feeds.is_configured then {{ latest_day() }} else max(known_days.kpi_date) end as last_day
    from feeds
    left join known_days on feeds.feed = known_days.feed
    group by feeds.feed, feeds.source_name, feeds.is_extra, feeds.is_configured
),

-- As when a client changes systems, a feed is not missed before its span if another source had begun, nor after its
-- span on a day that another source covers.
excused as (
    select distinct spans.feed, days.kpi_date
    from {{ ref('int_days') }} as days
    cross join spans
    inner join spans as other_spans on spans.source_name <> other_spans.source_name and not other_spans.is_extra
    where
        days.kpi_date >= other_spans.first_day
        and (
            (days.kpi_date < spans.first_day and not spans.is_asked)
            or (
                days.kpi_date > coalesce(spans.last_day, {{ earliest_day() }}) and days.kpi_date <= other_spans.last_day
            )
        )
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
left join delivered
    on feeds.feed = delivered.feed and days.kpi_date >= delivered.first_day and days.kpi_date < delivered.unfinished_day
left join excused on feeds.feed = excused.feed and days.kpi_date = excused.kpi_date
-- No day waits for a feed that is left out.
where excused.feed is null and (not feeds.is_left_out or coalesce(extracted.is_complete, delivered.feed is not null))
