with keyed_sessions as {{ read_afresh() }} (
    select * from {{ ref('work_sessions') }}
    where contact_session_id is not null and agent_id_text is null
),

keyed_conversations as {{ read_afresh() }} (
    select * from {{ ref('conversations') }}
    where conversation_id is not null
),

sessions as (
    {{ outranked_versions(
        "'work_sessions'", 'keyed_sessions', ref('int_work_sessions'),
        record=['contact_session_id', 'agent_id'],
        figures=[
            'work_session_handle_time_sec', 'work_session_after_contact_time_sec', 'contact_session_created_at',
            'sla_fulfilled_at', 'contact_session_ended_at', 'status',
        ],
    ) }}
),

conversations as (
    {{ outranked_versions(
        "'conversations'", 'keyed_conversations', ref('int_conversations'),
        record=['conversation_id'],
        figures=[
            'is_fcr_eligible', 'is_fcr_success', 'payment_requests_completed', 'payment_amount_completed_usd',
            'last_closed_at', 'initiator_agent_id_last_closed', 'times_closed', 'times_reopened',
        ],
    ) }}
)

select * from sessions
union all
select * from conversations
