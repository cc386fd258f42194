{{ config(tags=['has_record_ids']) }}

with scores as (
    select * from {{ ref('int_scored_rows') }}
    where exclusion_reason is null
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

conversations as (
    select conversation_id from {{ ref('fct_conversations') }}
),

contacts as (
    select contact_id, conversation_id from {{ ref('fct_contacts') }}
)

select
    scores.feed,
    scores.source_file,
    scores.source_row,
    scores.kpi_date,
    scores.eid,
    scores.channel,
    scores.score,
    scores.is_satisfied,
    scores.record_id,
    scores.is_auto_fail,
    scores.score_before_auto_fail,
    scores.comment,
    scores.scale_min,
    scores.scale_max,
    scores.raw_score,
    scores.raw_eid,
    scores.is_adjusted,
    scores.link_customer_id,
    scores.link_conversation_id,
    scores.link_item_id,
    coalesce(customer_merges.survivor_id, scores.link_customer_id) as customer_id,
    -- A link that names a conversation decides, even when that conversation is not ours.
    case
        when scores.link_conversation_id is not null then 'conversation'
        when contacts.contact_id is not null then 'item'
        when scores.found_conversation_id is not null then 'conversation'
    end as decided_by,
    coalesce(
        case
            when scores.link_conversation_id is not null then conversations.conversation_id
            else contacts.conversation_id
        end,
        found.conversation_id
    ) as conversation_id
from scores
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and scores.link_customer_id = customer_merges.absorbed_id
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and scores.link_conversation_id = conversation_merges.absorbed_id
left join conversations
    on coalesce(conversation_merges.survivor_id, scores.link_conversation_id) = conversations.conversation_id
left join merged_ids as found_merges
    on found_merges.id_kind = 'conversation' and scores.found_conversation_id = found_merges.absorbed_id
left join conversations as found
    on coalesce(found_merges.survivor_id, scores.found_conversation_id) = found.conversation_id
left join contacts on scores.link_item_id = contacts.contact_id
