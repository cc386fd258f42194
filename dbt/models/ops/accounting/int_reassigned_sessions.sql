{{ config(tags=['joins_own_batches']) }}

with in_files as (
    select sessions.*
    from {{ ref('int_work_sessions') }} as sessions
    inner join {{ source('control', 'batches') }} as batches
        on sessions.feed = batches.feed and sessions.batch_id = batches.batch_id
    where
        batches.source_kind <> 'api' and sessions.agent_id is not null
        and {{ shares_key(ref('int_work_sessions'), ['contact_id']) }}
),

resaved as (
    select *, max(batch_id) over (partition by feed, source_file, contact_id) as last_batch_id
    from in_files
    qualify min(batch_id) over (partition by feed, source_file, contact_id) < last_batch_id
)

select
    earlier.feed,
    earlier.source_file,
    earlier.source_row,
    earlier.row_key,
    earlier.batch_id,
    earlier.kpi_date,
    earlier.contact_id,
    earlier.agent_id,
    {{ joined_text('later.agent_id') }} as later_agents
from resaved as earlier
inner join resaved as later
    on
        earlier.feed = later.feed
        and earlier.source_file = later.source_file
        and earlier.contact_id = later.contact_id
        and earlier.last_batch_id = later.batch_id
where earlier.exclusion_reason is null and earlier.batch_id < earlier.last_batch_id
group by all
-- A log may name the same person in another way.
having {{ count_where('later.eid = earlier.eid') }} = 0
