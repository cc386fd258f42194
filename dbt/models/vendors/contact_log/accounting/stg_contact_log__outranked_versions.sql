with restated as (
    select log_rows.* from {{ ref('contact_logs') }} as log_rows
    where exists (
        select 1 from {{ ref('int_contact_log_rows') }} as winners
        where winners.version_count > 1 and winners.feed = log_rows.feed and winners.contact_id = log_rows.contact_id
    )
),

read_rows as (
    {{ read_log_rows('restated') }}
),

-- The others are listed for what they are.
sound_rows as (
    select * from read_rows
    where not (is_set_aside or is_unreadable) and agent_text is null
),

outranked as (
    {{ outranked_versions(
        'later.feed', 'sound_rows', ref('int_contact_log_rows'),
        record=['feed', 'contact_id', 'agent_key'],
        figures=[
            'known_outcome', 'whole_wait_time', 'whole_handle_time', 'hold_time', 'after_contact_time', 'queued_at',
            'ended_at',
        ],
    ) }}
)

select * from outranked
