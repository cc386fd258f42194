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
)

select
    placed.contact_id,
    placed.agent_id,
    placed.agent_email,
    agents.eid,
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
    case when placed.handle_time >= 0 then {{ as_measure(at_least_zero('placed.after_contact_time')) }} end
        as after_contact_time,
    case when spellings.channel = 'Phone' then placed.hold_time end as hold_time,
    case when placed.first_response_time >= 0 then placed.first_response_time end as first_response_time,
    placed.ivr_selection,
    placed.article_link_count,
    placed.feed,
    placed.source_file,
    placed.source_row,
    placed.row_key,
    placed.batch_id,
    placed.arrived_at,
    coalesce(placed.exclusion_reason, case when agents.eid is null then 'not_on_roster' end) as exclusion_reason,
    placed.unreadable_values
from placed
{{ join_channel_spellings('placed.channel_as_typed') }}
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
left join agents
    on
        placed.agent_id = agents.agent
        and placed.agent_named_by = agents.named_by
        and cast(placed.ended_at_local as date) = agents.kpi_date
