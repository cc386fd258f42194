-- XO audits only its own agents.
with unknown_agents as (
    select unmatched.feed, unmatched.row_key, unmatched.agent, doubtful.resembles
    from {{ ref('int_unmatched_rows') }} as unmatched
    left join {{ ref('int_doubtful_agents') }} as doubtful on unmatched.agent = doubtful.agent
    where
        doubtful.agent is not null
        or unmatched.is_one_of_many
        or unmatched.feed = 'qa'
        or (unmatched.is_score and not contains(unmatched.agent, '@'))
),

knowable as (
    select {{ can_know('links') }} as has_links, {{ can_know('customer_links') }} as has_customer_links
),

judged as (
    select
        excluded.*,
        case
            when unknown_agents.agent is not null then 'unknown_agent'
            when excluded.reason in ('bad_date', 'bad_score', 'unreadable') then 'unreadable_value'
            when excluded.unreadable_values is not null and excluded.reason <> 'archived' then 'unreadable_value'
            when excluded.reason = 'duplicate' then 'duplicate'
            when excluded.reason <> 'no_conversation' or not knowable.has_links then null
            when excluded.feed = 'csat' and not knowable.has_customer_links and typed.link is null then null
            -- A survey that names only its customer is as it should be, even when no conversation fits.
            when excluded.feed <> 'csat' or typed.link_conversation_id is not null then 'bad_link'
            when typed.link_customer_id is null then 'bad_link'
        end as fault,
        unknown_agents.agent,
        unknown_agents.resembles,
        coalesce(typed.link_conversation_id, typed.link_item_id, typed.found_conversation_id) is not null as has_id
    from {{ ref('fct_excluded_records') }} as excluded
    cross join knowable
    left join unknown_agents on excluded.feed = unknown_agents.feed and excluded.row_key = unknown_agents.row_key
    left join {{ ref('int_scored_rows') }} as typed on excluded.feed = typed.feed and excluded.row_key = typed.row_key
)

select
    feed,
    source_file,
    source_row,
    row_key,
    kpi_date,
    fault,
    case
        when resembles is not null then agent || ' is not on the roster, which has ' || resembles
        when fault = 'unknown_agent' and agent = '(blank)' then coalesce(unreadable_values, 'the agent is blank')
        when fault = 'unknown_agent' then agent || ' is not on the roster for that day'
        when fault = 'duplicate' then 'the row repeats an earlier one'
        when fault = 'bad_link' and has_id then 'the link leads to no conversation that XO worked on'
        when fault = 'bad_link' then 'the link names no conversation or item'
        else coalesce(unreadable_values, reason)
    end as fault_detail,
    is_counted
from judged
where
    fault is not null
    and not exists (
        select 1 from {{ ref('int_reassigned_sessions') }} as reassigned
        where reassigned.feed = judged.feed and reassigned.row_key = judged.row_key
    )

union all

select
    feed,
    source_file,
    source_row,
    row_key,
    kpi_date,
    'duplicate' as fault,
    'contact ' || contact_id || ' still counts for ' || agent_id || ', though the file now has it under '
    || later_agents || ' only. If that was a correction, withdraw batch ' || cast(batch_id as varchar) || ' of ' || feed
    || ', and export again any other file that landed in it' as fault_detail,
    true as is_counted
from {{ ref('int_reassigned_sessions') }}

union all

select
    feed,
    source_file,
    source_row,
    row_key,
    kpi_date,
    'duplicate' as fault,
    source_file || ' has other figures than ' || winning_file || ', which landed earlier and counts as more advanced'
        as fault_detail,
    false as is_counted
from {{ ref('int_outranked_versions') }}

union all

select
    'roster' as feed,
    source_file,
    source_row,
    {{ sheet_row_key() }} as row_key,
    null as kpi_date,
    'unreadable_value' as fault,
    'client is "' || client || '", which is no code or name of a client' as fault_detail,
    false as is_counted
from {{ source('control', 'roster_near_misses') }}
