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
            over (partition by records.feed, records.kpi_date, records.agent_email, records.link_key) > 0 as is_missing,
        -- Old rows are cleared all at once, or from the earliest on.
        min(case when not records.is_carried then records.kpi_date end) over ({{ archive }}) <= records.kpi_date
        or {{ count_where('records.is_carried') }} over ({{ archive }})
        <= {{ lesser(5, count_where('not records.is_carried') ~ ' over (' ~ archive ~ ')') }} as has_left_the_others
    from records
    inner join archives
        on
            records.feed = archives.feed
            and records.kpi_date >= archives.from_date
            and records.kpi_date < archives.before_date
),

pairs as (
    select
        later.feed,
        later.row_key,
        later.exclusion_reason is null as is_counted,
        later.source_row <> archived.source_row as is_elsewhere,
        archived.row_key as repeats_row_key,
        archived.kpi_date as repeats_date
    from archived
    inner join records as later
        on
            archived.feed = later.feed
            and archived.raw_eid = later.raw_eid
            and archived.link_key = later.link_key
            and archived.before_date <= later.kpi_date
            and archived.archive_batch_id < later.batch_id
    where
        archived.is_carried and archived.is_missing and archived.exclusion_reason is null
        -- Ids settle it, and so does whoever adjusts the later row.
        and (archived.record_id is null or later.record_id is null)
        and not later.is_adjusted
        and case
            when later.exclusion_reason = 'archived' then not later.is_carried and later.link_key <> ''
            when later.exclusion_reason is not null then false
            when later.names_a_conversation then true
            else
                archived.has_left_the_others and not later.is_carried
                and archived.raw_score = later.raw_score and archived.channel = later.channel
                and archived.comment is not distinct from later.comment
        end
    qualify row_number() over (
        partition by archived.feed, archived.row_key order by is_counted, is_elsewhere, later.kpi_date, later.row_key
    ) = 1
)

select feed, row_key, is_counted, repeats_row_key, repeats_date
from pairs
qualify row_number() over (partition by feed, row_key order by is_elsewhere, repeats_date desc nulls last, repeats_row_key) = 1
