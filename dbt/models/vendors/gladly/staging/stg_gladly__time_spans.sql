with accounts as (
    {{ last_known(ref('agents'), 'id') }}
),

spans as (
    select
        'agent_durations' as feed,
        {{ origin() }},
        source_kind,
        source_file_number,
        agent_id,
        'account' as agent_named_by,
        coalesce(context, type) as status,
        type as status_group,
        start_time as started_at,
        end_time as ended_at,
        cast(null as bigint) as duration,
        false as is_filtered,
        coalesce(
            {{ fault_of('agent_id', may_be_blank=true) }},
            {{ fault_of('start_time') }},
            {{ fault_of('end_time', may_be_blank=true) }}
        ) as faults
    from {{ ref('agent_durations') }}
),

with_emails as (
    select spans.*, accounts.email_address as agent_email
    from spans
    left join accounts on spans.agent_id = accounts.id
)

{{ judged_spans('with_emails', 'end_time') }}
