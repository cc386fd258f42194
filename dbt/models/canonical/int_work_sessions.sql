with supplied as (
    {{ union_vendors('work_sessions') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

placed as (
    select supplied.*, {{ utc_to_local('supplied.ended_at', 'settings.timezone') }} as ended_at_local
    from supplied
    cross join settings
),

mentions as (
    select distinct agent_id as agent, agent_named_by as named_by, cast(ended_at_local as date) as kpi_date from placed
),

agents as (
    {{ agents_found('mentions') }}
),

identified as (
    select placed.*, agents.eid
    from placed
    left join agents
        on
            placed.agent_id = agents.agent
            and placed.agent_named_by = agents.named_by
            and cast(placed.ended_at_local as date) = agents.kpi_date
),

-- A source that names agents in any way can name one person in two. Only the roster shows that those are versions.
renamed as (
    select
        row_key,
        max(first_response_time) over (partition by contact_id, eid) as first_response_time,
        row_number() over (
            partition by contact_id, eid
            order by
                coalesce(handle_time, 0) + coalesce(after_contact_time, 0) desc nulls last,
                batch_id desc nulls last,
                source_row desc nulls last
        ) > 1 as is_superseded
    from identified
    where agent_named_by = 'any' and eid is not null and exclusion_reason is null
    qualify count(*) over (partition by contact_id, eid) > 1
)

select
    placed.contact_id,
    placed.agent_id,
    placed.agent_named_by,
    placed.agent_email,
    placed.eid,
    cast(placed.ended_at_local as date) as kpi_date,
    cast(extract(hour from placed.ended_at_local) as bigint) as kpi_hour,
    coalesce(conversation_merges.survivor_id, placed.conversation_id) as conversation_id,
    coalesce(customer_merges.survivor_id, placed.customer_id) as customer_id,
    {{ standard_channel('placed.channel_as_typed') }} as channel,
    placed.inbox_id,
    placed.direction,
    placed.status,
    placed.started_at,
    placed.ended_at,
    case when placed.handle_time >= 0 then placed.handle_time end as handle_time,
    case
        when placed.handle_time >= 0 and not coalesce(placed.lacks_after_contact_time, false)
            then {{ as_measure(at_least_zero('placed.after_contact_time')) }}
    end as after_contact_time,
    case when spellings.channel = 'Phone' then placed.hold_time end as hold_time,
    coalesce(renamed.first_response_time, case when placed.first_response_time >= 0 then placed.first_response_time end)
        as first_response_time,
    placed.ivr_selection,
    placed.article_link_count,
    placed.feed,
    placed.source_file,
    placed.source_row,
    placed.row_key,
    placed.batch_id,
    placed.arrived_at,
    coalesce(
        placed.exclusion_reason,
        case when placed.eid is null then 'not_on_roster' when renamed.is_superseded then 'superseded' end
    ) as exclusion_reason,
    placed.unreadable_values
from identified as placed
{{ join_channel_spellings('placed.channel_as_typed') }}
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
left join renamed on placed.row_key = renamed.row_key
