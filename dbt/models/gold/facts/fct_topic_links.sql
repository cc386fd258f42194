with first_sessions as (
    select conversation_id, inbox_id
    from {{ ref('fct_work_sessions') }}
    qualify row_number() over (
        partition by conversation_id order by started_at asc nulls last, ended_at asc, contact_id asc, agent_id asc
    ) = 1
),

tagged as (
    select conversations.conversation_id, tree.topic_id, tree.parent_topic, topics.topic_count
    from {{ ref('fct_conversations') }} as conversations
    left join {{ ref('int_active_topics') }} as topics on conversations.conversation_id = topics.conversation_id
    inner join {{ ref('dim_topic_tree') }} as tree on coalesce(topics.topic_id, {{ untagged() }}) = tree.topic_id
),

ranked as (
    select conversation_id, topic_id, 1 as topic_count, true as is_first_topic, true as is_first_of_parent
    from tagged
    where coalesce(topic_count, 1) = 1
    union all
    select
        conversation_id,
        topic_id,
        count(*) over (partition by conversation_id) as topic_count,
        topic_id = min(topic_id) over (partition by conversation_id) as is_first_topic,
        topic_id = min(topic_id) over (partition by conversation_id, parent_topic) as is_first_of_parent
    from tagged
    where tagged.topic_count > 1
)

select
    ranked.conversation_id,
    ranked.topic_id,
    first_sessions.inbox_id,
    ranked.topic_count,
    ranked.is_first_topic,
    ranked.is_first_of_parent
from ranked
left join first_sessions on ranked.conversation_id = first_sessions.conversation_id
