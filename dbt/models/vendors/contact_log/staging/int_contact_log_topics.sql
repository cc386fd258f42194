{{ config(materialized='table') }}

with tagged as (
    select feed, conversation_id, queued_at, topics from {{ ref('int_contact_log_rows') }}
    where topics is not null and {{ is_sound_log_row() }}
),

named as (
    select tagged.feed, tagged.conversation_id, tagged.queued_at, trim(cast(listed.value as varchar)) as topic_name
    from tagged
    {{ join_each_match('tagged.topics', '([^\u001f]+)', 'listed') }}
)

-- A topic is its name, in any case and in any of the client's logs.
select
    feed,
    {{ log_id('conversation_id') }} as conversation_id,
    'topic:' || lower(topic_name) as topic_id,
    min(topic_name) as topic_name,
    min(queued_at) as added_at
from named
where topic_name <> ''
group by all
