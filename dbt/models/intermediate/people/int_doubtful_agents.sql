{% set before_at = "split_part(spelling, '@', 1)" %}
{% set distance = edit_distance('unfound.spelling', 'known.spelling') %}

with roster as (
    select * from {{ ref('int_roster_rows') }}
    where coalesce(exclusion_reason, '') not in ('cancelled', 'filtered')
),

-- Each way in which the roster names someone, and each in which a source names someone who was not found.
spellings as (
    select true as is_known, null as agent, eid as spelling from roster
    union
    select true as is_known, null as agent, {{ plain_name('agent_full_name') }} as spelling from roster
    {% for column in ['agent_id', 'agent_email'] %}
        union
        select true as is_known, null as agent, listed_value as spelling
        from ({{ each_listed('roster', column) }}) as each_value
    {% endfor %}
    union
    select false as is_known, agent, agent as spelling from {{ ref('int_unmatched_rows') }}
    where agent_as_typed is not null
    union
    select false as is_known, agent, agent_as_typed as spelling from {{ ref('int_unmatched_rows') }}
),

parted as (
    select
        *,
        {{ email_domain('spelling') }} as domain_name,
        length({{ before_at }}) as name_length,
        ltrim({{ spelling_key(before_at) }}, '0') as bare_name,
        ltrim({{ regexp_swap(before_at, '[^0-9]') }}, '0') as digits
    from spellings
    where spelling is not null
),

known as (
    select * from parted
    where is_known
),

-- A domain that only Other Emails has may be the client's, and so proves nothing.
unfound as (
    select
        *,
        coalesce(domain_name in (select {{ email_domain('roster.agent_email') }} from roster), false) as has_our_domain
    from parted
    where not is_known
),

-- Different numbers are different people, however alike their names: agent011 is no slip for agent001.
likenesses as (
    select
        unfound.agent,
        unfound.has_our_domain,
        known.spelling,
        known.spelling = unfound.spelling
        or (contains(known.spelling, ' ') and known.spelling = {{ plain_name('unfound.spelling') }}) as is_same,
        {{ distance }} as distance
    from unfound
    inner join known on unfound.digits = known.digits
    where
        (unfound.bare_name = known.bare_name and unfound.bare_name <> '')
        or case
            when unfound.domain_name = known.domain_name
                then {{ distance }} <= {{ lesser(2, 'floor(unfound.name_length / 3)') }}
            when contains(unfound.spelling, ' ')
                then
                    {{ edit_distance('lower(unfound.spelling)', 'known.spelling') }}
                    <= {{ lesser(2, 'floor(unfound.name_length / 8)') }}
        end
),

domains as (
    select distinct domain_name from known
    where domain_name is not null
),

-- An address in our domain is likened to nobody: it may be a colleague's, whose row only another client can see.
doubts as (
    select
        agent,
        case when is_same then 1 else 2 end as preference,
        case when is_same then 'other_days' else 'near_miss' end as doubt,
        case when not is_same then spelling end as resembles,
        distance
    from likenesses
    where is_same or not has_our_domain
    union all
    select agent, 3 as preference, 'our_domain' as doubt, null as resembles, 0 as distance
    from unfound
    where has_our_domain
    union all
    select unfound.agent, 4 as preference, 'near_miss' as doubt, '@' || domains.domain_name as resembles, 0 as distance
    from unfound
    inner join domains
        on
            {{ edit_distance('unfound.domain_name', 'domains.domain_name') }}
            <= case
                when split_part(unfound.domain_name, '.', 1) = split_part(domains.domain_name, '.', 1) then 2 else 1
            end
    where unfound.domain_name not in (select others.domain_name from domains as others)
)

select
    agent,
    resembles,
    doubt <> 'other_days' or {{ count_where("doubt = 'our_domain'") }} over (partition by agent) > 0 as is_likely_ours
from doubts
qualify row_number() over (partition by agent order by preference, distance, resembles) = 1
