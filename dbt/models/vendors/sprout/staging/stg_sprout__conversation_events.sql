-- Sprout does not say when a tag was added, so it stands from the case's first message.
with first_messages as (
    select case_id, min(sent_at) as sent_at
    from {{ ref('int_messages') }}
    where sent_at is not null
    group by case_id
)

select
    'messages' as feed,
    tags.case_id as conversation_id,
    first_messages.sent_at as event_at,
    'topic_added' as event_kind,
    tags.tag_id as topic_id
from {{ ref('int_case_tags') }} as tags
inner join first_messages on tags.case_id = first_messages.case_id
where tags.is_topic
