with flagged as {{ read_afresh() }} (
    {{ with_columns_lacked('conversations', {
        'lacks_fcr': ['is_fcr_eligible', 'is_fcr_success'],
        'lacks_payments': ['payment_requests_completed', 'payment_amount_completed_usd'],
        'lacks_counts': ['times_closed', 'times_reopened'],
    }) }}
),

-- Where a version has no counts, only the last close shows which is the more advanced.
uncounted as (
    select distinct conversation_id from flagged
    where lacks_counts
),

versions as {{ read_afresh() }} (
    select
        flagged.*,
        case when uncounted.conversation_id is not null then flagged.last_closed_at end as deciding_close,
        case
            when uncounted.conversation_id is null
                then coalesce(flagged.times_closed, 0) + coalesce(flagged.times_reopened, 0)
        end as change_count
    from flagged
    left join uncounted on flagged.conversation_id = uncounted.conversation_id
),

winners as (
    {{ winning_versions(
        'versions',
        record=['coalesce(conversation_id, record_hash)'],
        progress=['change_count', 'deciding_close'],
    ) }}
)

select
    'conversations' as feed,
    {{ origin() }},
    conversation_id,
    customer_id,
    created_at,
    status,
    last_closed_at,
    initiator_agent_id_last_closed as last_closer_id,
    last_channel as last_channel_as_typed,
    case when not lacks_fcr then coalesce(is_fcr_eligible, false) end as is_fcr_eligible,
    case when not lacks_fcr then coalesce(is_fcr_success, false) end as is_fcr_success,
    case when not lacks_payments then coalesce(payment_requests_completed, 0) end as payment_count,
    case
        when lacks_payments then null
        when payment_requests_completed > 0 then coalesce(payment_amount_completed_usd, 0)
        else 0
    end as payment_amount,
    status = 'CLOSED' and (last_closed_at is null or initiator_agent_id_last_closed is null or is_fcr_eligible is null)
        as has_blank_close,
    case
        when status = 'MERGED' then 'merged'
        when conversation_id is null then 'unreadable'
        when last_closed_at is null and unreadable_values is not null then 'unreadable'
    end as exclusion_reason,
    case
        when conversation_id is null then {{ faults_needing('conversation_id') }}
        when not lacks_payments and payment_amount_completed_usd <> 0 and coalesce(payment_requests_completed, 0) = 0
            then coalesce(unreadable_values || '; ', '') || 'payment_amount_completed_usd has no completed payment'
        else unreadable_values
    end as unreadable_values
from winners
