{# Commas, curly quotes and emoji end a link. #}
{% set url_pattern = '([Hh][Tt][Tt][Pp][Ss]?://[-A-Za-z0-9\u00c0-\u024f._~:/?#@!$&()*+;=%]+)' %}
{% set host = regexp_group('urls.url', '://([^/?#:]+)') %}

with messages as (
    select * from {{ ref('int_messages') }}
    where message_id is not null and sent_at is not null
),

article_hosts as (
    select item as host from {{ source('control', 'lists') }}
    where list_name = 'article_hosts'
),

replies as (
    select
        *,
        row_number() over (partition by case_id order by sent_at asc, message_id desc nulls last) = 1 as is_first
    from messages
    where is_agent_reply
),

first_inbound as (
    select case_id, min(sent_at) as sent_at
    from messages
    where not is_from_brand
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

select
    replies.message_id,
    replies.kpi_date,
    replies.kpi_hour,
    replies.eid,
    replies.channel,
    replies.case_id,
    replies.sent_at,
    case
        when replies.is_first and replies.sent_at >= first_inbound.sent_at
            then {{ as_measure(seconds_between('first_inbound.sent_at', 'replies.sent_at')) }}
    end as first_response_time,
    case when exists (select 1 from article_hosts) then coalesce(article_links.link_count, 0) end as article_link_count
from replies
left join first_inbound on replies.case_id = first_inbound.case_id
left join article_links on replies.record_hash = article_links.record_hash
where replies.eid is not null
