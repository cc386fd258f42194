{{ config(tags=['has_record_ids']) }}

{% set origin = 'feed, source_file, source_row, row_key, arrived_at' %}

with vendors_own as (
    {{ union_vendors('listed_rows') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

-- A conversation that we worked on counts, whoever closed it. Only a vendor that names closers can say why one is not.
conversations as (
    select
        exported.* exclude (exclusion_reason),
        case when exported.is_merged or ours.conversation_id is null then exported.exclusion_reason end
            as exclusion_reason
    from {{ ref('int_conversations') }} as exported
    inner join {{ ref('int_capabilities') }} as known on exported.feed = known.feed and known.capability = 'closes'
    left join {{ ref('fct_conversations') }} as ours on exported.conversation_id = ours.conversation_id
),

judged as (
    select {{ origin }}, kpi_date, contact_id as record_id, exclusion_reason, unreadable_values
    from {{ ref('int_work_sessions') }}
    union all
    select {{ origin }}, last_closed_date as kpi_date, conversation_id as record_id, exclusion_reason, unreadable_values
    from conversations
    union all
    select {{ origin }}, kpi_date, agent_email as record_id, exclusion_reason, unreadable_values
    from {{ ref('int_scored_rows') }}
    where exclusion_reason is not null
    union all
    select {{ origin }}, kpi_date, record_id, exclusion_reason, unreadable_values
    from vendors_own
    union all
    {{ time_rows_left_out(origin) }}
),

tagged as (
    select distinct conversation_id from {{ ref('int_active_topics') }}
),

counted_scores as (
    select feed, source_file, source_row, kpi_date, conversation_id from {{ ref('int_linked_scores') }}
    where feed <> 'csat'
    union all
    select 'csat' as feed, source_file, source_row, kpi_date, conversation_id from {{ ref('fct_csat') }}
)

select
    {{ origin }}, kpi_date, record_id, coalesce(exclusion_reason, 'unreadable') as reason,
    exclusion_reason is null as is_counted, unreadable_values
from judged
where exclusion_reason is not null or unreadable_values is not null
union all
select
    counted_scores.feed,
    counted_scores.source_file,
    counted_scores.source_row,
    {{ sheet_row_key() }} as row_key,
    null as arrived_at,
    counted_scores.kpi_date,
    counted_scores.conversation_id as record_id,
    case when counted_scores.conversation_id is null then 'no_conversation' else 'untagged' end as reason,
    true as is_counted,
    null as unreadable_values
from counted_scores
left join tagged on counted_scores.conversation_id = tagged.conversation_id
where tagged.conversation_id is null
union all
select
    merged_ids.feed,
    merged_ids.source_file,
    merged_ids.source_row,
    merged_ids.id_kind || ' ' || merged_ids.absorbed_id as row_key,
    null as arrived_at,
    {{ local_day('merged_ids.merged_at') }} as kpi_date,
    merged_ids.absorbed_id as record_id,
    'merge_cycle' as reason,
    false as is_counted,
    null as unreadable_values
from {{ ref('int_merges') }} as merged_ids
cross join settings
where merged_ids.is_on_cycle
