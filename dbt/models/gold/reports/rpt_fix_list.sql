-- Report files come with no list of accounts, but the roster knows those that it has on other days.
with rostered_accounts as (
    select agent_id, max(coalesce(agent_email, agent_id)) as agent
    from {{ ref('int_roster_rows') }}
    where coalesce(exclusion_reason, '') <> 'cancelled'
    group by agent_id
),

our_domains as (
    {{ roster_domains() }}
),

unmatched as (
    select feed, row_key, coalesce(agent_email, '(blank)') as agent
    from {{ ref('int_scored_rows') }}
    where exclusion_reason = 'not_on_roster'
    union all
    select sessions.feed, sessions.row_key, coalesce(rostered_accounts.agent, sessions.agent_email) as agent
    from {{ ref('int_work_sessions') }} as sessions
    left join rostered_accounts on sessions.agent_id = rostered_accounts.agent_id
    where sessions.exclusion_reason = 'not_on_roster'
),

-- XO audits only its own agents.
unknown_agents as (
    select unmatched.feed, unmatched.row_key, unmatched.agent
    from unmatched
    left join our_domains on {{ email_domain('unmatched.agent') }} = our_domains.domain_name
    where our_domains.domain_name is not null or unmatched.feed = 'qa' or not contains(unmatched.agent, '@')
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
            when excluded.reason = 'duplicate' then 'duplicate'
            when excluded.reason <> 'no_conversation' or not knowable.has_links then null
            when excluded.feed = 'csat' and not knowable.has_customer_links and typed.link is null then null
            -- A survey that names only its customer is as it should be, even when no conversation fits.
            when excluded.feed <> 'csat' or typed.link_conversation_id is not null then 'bad_link'
            when typed.link_customer_id is null then 'bad_link'
        end as fault,
        unknown_agents.agent,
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
        when fault = 'unknown_agent' then agent || ' is not on the roster for that day'
        when fault = 'duplicate' then 'the row repeats an earlier one'
        when fault = 'bad_link' and has_id then 'the link leads to no conversation that XO worked on'
        when fault = 'bad_link' then 'the link names no conversation or item'
        else coalesce(unreadable_values, reason)
    end as fault_detail,
    is_counted
from judged
where fault is not null
