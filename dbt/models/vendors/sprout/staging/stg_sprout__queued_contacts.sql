with messages as (
    select * from {{ ref('int_messages') }}
    -- A reply that was typed on the network itself has no agent, but it answers the customer.
    where case_id is not null and coalesce(exclusion_reason, 'no_agent') = 'no_agent'
),

first_inbound as (
    select * from messages
    where not is_from_brand
    qualify row_number() over (partition by case_id order by sent_at asc, message_id desc nulls last) = 1
),

first_replies as (
    select messages.case_id, messages.sent_at, messages.agent_email
    from messages
    inner join first_inbound on messages.case_id = first_inbound.case_id and messages.sent_at >= first_inbound.sent_at
    where messages.is_from_brand
    qualify row_number() over (
        partition by messages.case_id order by messages.sent_at asc, messages.message_id desc nulls last
    ) = 1
),

closed_cases as (
    select case_id, last_closed_at from {{ ref('int_cases') }}
    where status = 'CLOSED'
)

select
    'messages' as feed,
    first_inbound.source_file,
    first_inbound.source_row,
    first_inbound.row_key,
    first_inbound.batch_id,
    first_inbound.arrived_at,
    first_inbound.case_id as contact_id,
    first_inbound.case_id as conversation_id,
    first_inbound.author_id as customer_id,
    first_inbound.network as channel_as_typed,
    first_inbound.sent_at as queued_at,
    case
        when first_replies.case_id is not null then 'answered'
        when closed_cases.case_id is not null then 'unanswered'
        else 'waiting'
    end as outcome,
    coalesce(first_replies.sent_at, closed_cases.last_closed_at) as waited_until,
    coalesce(
        first_replies.sent_at,
        closed_cases.last_closed_at,
        case when closed_cases.case_id is not null then first_inbound.sent_at end
    ) as ended_at,
    first_replies.agent_email as agent_id,
    'email' as agent_named_by
from first_inbound
left join first_replies on first_inbound.case_id = first_replies.case_id
left join closed_cases on first_inbound.case_id = closed_cases.case_id
