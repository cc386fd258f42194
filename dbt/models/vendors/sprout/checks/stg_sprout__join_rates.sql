with replies as (
    select messages.*
    from {{ ref('int_messages') }} as messages
    cross join {{ source('control', 'settings') }} as settings
    where
        messages.is_from_brand
        and coalesce(messages.exclusion_reason, '') <> 'not_a_reply'
        and {{ is_judged(local_day('messages.sent_at')) }}
),

case_tags as (
    select tag_id from {{ ref('int_case_tags') }}
    where case_id in (select replies.case_id from replies)
)

{{ join_rates([
    ('reply to its case', 'replies', 'case_id', 'cases', 'case_id'),
    ('reply to its sender in the list of users', 'replies', 'sender_id', 'users', 'id'),
    ('case tag to the list of tags', 'case_tags', 'tag_id', 'tags', 'tag_id'),
]) }}
