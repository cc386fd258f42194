{# Commas, curly quotes and emoji end a link. #}
{% set url_pattern = '([Hh][Tt][Tt][Pp][Ss]?://[-A-Za-z0-9\u00c0-\u024f._~:/?#@!$&()*+;=%]+)' %}
{% set host = regexp_group('urls.url', '://([^/?#:]+)') %}

with messages as (
    select * from {{ ref('int_messages') }}
),

article_hosts as (
    select item as host from {{ source('control', 'lists') }}
    where list_name = 'article_hosts'
),

sent as (
    select
        *,
        row_number() over (
            partition by case_id order by exclusion_reason is not null, sent_at asc, message_id desc nulls last
        ) = 1 as is_first
    from messages
    where is_from_brand
),

first_inbound as (
    select case_id, min(sent_at) as sent_at
    from messages
    where not is_from_brand and exclusion_reason is null
    group by case_id
),

contents as (
    select record_hash, coalesce(text, '') || ' ' || coalesce(clickthrough_link_long, '') as content
    from {{ ref('messages') }}
    where internal_sent_by_id is not null
),

-- Punctuation after a link belongs to the sentence.
urls as (
    select contents.record_hash, rtrim(cast(found.value as varchar), '.;:!?)') as url
    from contents
    {{ join_each_match('contents.content', url_pattern, 'found') }}
),

article_links as (
    select urls.record_hash, count(distinct replace(urls.url, {{ host }}, article_hosts.host)) as link_count
    from urls
    inner join article_hosts on lower({{ host }}) = article_hosts.host
    group by urls.record_hash
)

-- A reply is a work session that Sprout does not time.
select
    'messages' as feed,
    sent.source_file,
    sent.source_row,
    sent.row_key,
    sent.batch_id,
    sent.arrived_at,
    sent.message_id as contact_id,
    sent.agent_email as agent_id,
    'email' as agent_named_by,
    sent.agent_email,
    sent.case_id as conversation_id,
    sent.network as channel_as_typed,
    sent.sent_at as started_at,
    sent.sent_at as ended_at,
    case when sent.is_first then {{ seconds_between('first_inbound.sent_at', 'sent.sent_at') }} end
        as first_response_time,
    case when exists (select 1 from article_hosts) then coalesce(article_links.link_count, 0) end as article_link_count,
    sent.exclusion_reason,
    sent.unreadable_values
from sent
left join first_inbound on sent.case_id = first_inbound.case_id
left join article_links on sent.row_key = article_links.record_hash
