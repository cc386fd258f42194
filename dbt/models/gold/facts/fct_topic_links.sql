with first_sessions as (
    select conversation_id, inbox_id
    from {{ ref('fct_work_sessions') }}
    qualify row_number() over (
        partition by conversation_id order by started_at asc nulls last, ended_at asc, contact_id asc, agent_id asc
    ) = 1
),

tagged as (
    select conversations.conversation_id, topics.topic_id
    from {{ ref('fct_conversations') }} as conversations
    left join {{ ref('int_active_topics') }} as topics on conversations.conversation_id = topics.conversation_id
)

select
    tagged.conversation_id,
    tree.topic_id,
    first_sessions.inbox_id,
    count(*) over (partition by tagged.conversation_id) as topic_count,
    tree.topic_id = min(tree.topic_id) over (partition by tagged.conversation_id) as is_first_topic,
    tree.topic_id = min(tree.topic_id) over (partition by tagged.conversation_id, tree.parent_topic)
        as is_first_of_parent
from tagged
inner join {{ ref('dim_topic_tree') }} as tree on coalesce(tagged.topic_id, {{ untagged() }}) = tree.topic_id
left join first_sessions on tagged.conversation_id = first_sessions.conversation_id
