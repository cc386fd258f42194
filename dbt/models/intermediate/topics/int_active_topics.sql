{{ config(tags=['has_record_ids']) }}

select
    conversation_id,
    topic_id,
    topic_name,
    count(*) over (partition by conversation_id) as topic_count
from {{ ref('fct_conversation_topics') }}
where is_active
