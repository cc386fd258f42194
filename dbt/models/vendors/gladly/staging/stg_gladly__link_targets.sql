with ids as (
    select conversation_id from {{ ref('work_sessions') }}
    union all
    select conversation_id from {{ ref('conversations') }}
    union all
    select merged_conversation_id as conversation_id from {{ ref('conversation_timestamps') }}
)

select conversation_id as link_id, conversation_id
from ids
where conversation_id is not null
