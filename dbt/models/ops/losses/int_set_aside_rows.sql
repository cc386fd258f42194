{{ config(materialized='view') }}

with causes as (
    select feed, first_batch_id from {{ source('control', 'causes') }}
),

versions as (
    select
        feed, row_key, record_id, batch_id, kpi_date, source_row, exclusion_reason,
        {{ link_key('link') }} as link_key
    from {{ ref('int_scored_rows') }}
    where record_id is not null
),

replaced as (
    select
        earlier.feed,
        earlier.row_key,
        latest.batch_id as latest_batch_id,
        earlier.link_key = latest.link_key as has_its_link,
        dense_rank() over (
            partition by earlier.feed, earlier.record_id
            order by
                earlier.batch_id < latest.batch_id desc nulls last, earlier.batch_id desc nulls last,
                earlier.kpi_date desc nulls last, earlier.source_row desc nulls last
        ) = 1 as was_the_record
    from versions as earlier
    inner join versions as latest on earlier.feed = latest.feed and earlier.record_id = latest.record_id
    where earlier.exclusion_reason = 'superseded' and coalesce(latest.exclusion_reason, '') <> 'superseded'
)

select adjustments.feed, adjustments.row_key
from {{ ref('int_adjustments') }} as adjustments
inner join causes on causes.feed = 'adjustments' and adjustments.batch_id >= causes.first_batch_id
where adjustments.state = 'applied' and adjustments.action = 'exclude'
union
select replaced.feed, replaced.row_key
from replaced
inner join causes on replaced.feed = causes.feed and replaced.latest_batch_id >= causes.first_batch_id
where replaced.was_the_record or replaced.has_its_link
union
-- A new `id` setting may name the wrong column, so then only a row with the link of its successor was resubmitted.
select feed, row_key from replaced
where
    has_its_link
    and exists (
        select 1 from causes
        where causes.feed is null
    )
