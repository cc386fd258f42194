{{ config(materialized='view') }}

{% set archive = 'partition by records.feed, archives.from_date' %}

with archives as (
    select * from {{ source('control', 'archives') }}
),

records as (
    select
        *,
        coalesce({{ link_key('link') }}, '') as link_key,
        coalesce(link_conversation_id, link_item_id, found_conversation_id) is not null as names_a_conversation
    from {{ ref('int_scored_rows') }}
    where feed in (select archives.feed from archives)
),

archived as (
    select
        records.*,
        archives.before_date,
        archives.batch_id as archive_batch_id,
        -- An edit on its own day leaves the old row and brings a new one.
        sum(case when records.is_carried then 1 when records.exclusion_reason = 'archived' then -1 else 0 end)
            over (partition by records.feed, records.kpi_date, records.agent_email, records.link_key) as missing_count,
        {{ count_where('records.is_carried') }} over ({{ archive }}) as left_count,
        {{ count_where('not records.is_carried') }} over ({{ archive }}) as staying_count,
        min(case when not records.is_carried then records.kpi_date end) over ({{ archive }}) as first_staying_date
    from records
    inner join archives
        on
            records.feed = archives.feed
            and records.kpi_date >= archives.from_date
            and records.kpi_date < archives.before_date
),

-- Old rows are cleared all at once, or from the earliest on.
missing as (
    select
        *,
        2 * staying_count >= left_count
        and (first_staying_date <= kpi_date or left_count <= {{ lesser(5, 'staying_count') }}) as has_left_the_others
    from archived
    where is_carried and missing_count > 0 and exclusion_reason is null
),

pairs as (
    select
        later.feed,
        later.row_key,
        later.exclusion_reason is null as is_counted,
        later.source_row <> missing.source_row as is_elsewhere,
        missing.row_key as repeats_row_key,
        missing.kpi_date as repeats_date
    from missing
    inner join records as later
        on
            missing.feed = later.feed
            and missing.raw_eid = later.raw_eid
            and missing.link_key = later.link_key
            and missing.before_date <= later.kpi_date
            and missing.archive_batch_id < later.batch_id
    where
        (missing.link_key <> '' or missing.has_left_the_others)
        -- Ids settle it, and so does whoever adjusts the later row.
        and (missing.record_id is null or later.record_id is null)
        and not later.is_adjusted
        and case
            when later.exclusion_reason = 'archived' then not later.is_carried and later.link_key <> ''
            when later.exclusion_reason is not null then false
            when later.names_a_conversation then true
            else
                missing.has_left_the_others and not later.is_carried
                and missing.raw_score = later.raw_score and missing.channel = later.channel
                and missing.comment is not distinct from later.comment
        end
    qualify row_number() over (
        partition by missing.feed, missing.row_key order by is_counted, is_elsewhere, later.kpi_date, later.row_key
    ) = 1
)

select feed, row_key, is_counted, repeats_row_key, repeats_date
from pairs
qualify row_number() over (
    partition by feed, row_key order by is_elsewhere asc, repeats_date desc nulls last, repeats_row_key asc
) = 1
