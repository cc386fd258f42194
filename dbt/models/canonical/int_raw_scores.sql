with supplied as (
    {{ union_vendors('scores') }}
),

link_targets as (
    {{ union_vendors('link_targets') }}
),

mentions as (
    select distinct agent_email as agent, 'any' as named_by, kpi_date from supplied
),

agents as (
    {{ agents_found('mentions', for_scores=true) }}
),

scores as (
    select
        supplied.*,
        agents.eid,
        {{ id_in_link('supplied.link', 'customer') }} as link_customer_id,
        {{ id_in_link('supplied.link', 'conversation') }} as link_conversation_id,
        {{ id_in_link('supplied.link', 'item') }} as link_item_id
    from supplied
    left join agents on supplied.agent_email = agents.agent and supplied.kpi_date = agents.kpi_date
),

-- A link that names a customer is to another system, where the same number is another conversation.
other_links as (
    select feed, row_key, eid, link, {{ end_of_path('link') }} as end_of_path from scores
    where link_customer_id is null
),

possible_ids as (
    select feed, row_key, eid, 1 as preference, link as link_id from other_links
    union all
    select feed, row_key, eid, 2 as preference, end_of_path as link_id from other_links
    union all
    -- After /tickets/123, the 2 in ?page=2 is no ticket.
    select feed, row_key, eid, 3 as preference, {{ end_of_link('link') }} as link_id from other_links
    where not {{ regexp_is("coalesce(end_of_path, '')", '[0-9]+') }}
),

candidates as (
    select distinct
        possible_ids.feed,
        possible_ids.row_key,
        possible_ids.preference,
        link_targets.conversation_id,
        sessions.eid is null as is_anothers
    from possible_ids
    inner join link_targets on possible_ids.link_id = link_targets.link_id
    left join {{ ref('int_work_sessions') }} as sessions
        on link_targets.conversation_id = sessions.conversation_id and possible_ids.eid = sessions.eid
),

best_candidates as (
    select * from candidates
    qualify rank() over (partition by feed, row_key order by preference, is_anothers) = 1
),

-- Where two systems have that id, the row's agent settles which is meant, or nothing does.
found as (
    select feed, row_key, max(conversation_id) as conversation_id
    from best_candidates
    group by feed, row_key
    having count(*) = 1
)

select
    scores.feed,
    scores.source_file,
    scores.source_row,
    scores.row_key,
    scores.batch_id,
    scores.arrived_at,
    scores.is_carried,
    scores.kpi_date,
    scores.agent_email,
    scores.eid,
    {{ standard_channel('scores.channel_as_typed') }} as channel,
    scores.score,
    scores.is_satisfied,
    scores.record_id,
    scores.repeated_row_key,
    scores.is_auto_fail,
    scores.score_before_auto_fail,
    scores.comment,
    scores.scale_min,
    scores.scale_max,
    scores.satisfied_from,
    scores.link,
    scores.link_customer_id,
    scores.link_conversation_id,
    scores.link_item_id,
    found.conversation_id as found_conversation_id,
    case
        when scores.exclusion_reason is not null then scores.exclusion_reason
        -- Without an id in the link, equal rows may be different customers.
        when
            scores.is_repeat
            and coalesce(
                scores.link_customer_id, scores.link_conversation_id, scores.link_item_id, found.conversation_id
            ) is not null
            then 'duplicate'
        when scores.eid is null then 'not_on_roster'
    end as exclusion_reason,
    scores.unreadable_values
from scores
{{ join_channel_spellings('scores.channel_as_typed') }}
left join found on scores.feed = found.feed and scores.row_key = found.row_key
