{# How a roster row can be found: by what in int_roster_matches, from which text, for which agent_named_by. In order. #}
{% set ways = [
    ('agent_id', 'agent_id', 'account'),
    ('work_email', email_in('agent_id'), 'email'),
    ('eid', 'agent_id', 'eid'),
    ('full_name', plain_name('agent_id'), 'name'),
] %}

with supplied as (
    {{ union_vendors('work_sessions') }}
),

merged_ids as (
    select * from {{ ref('int_merges') }}
),

roster as (
    select * from {{ ref('int_roster_matches') }}
),

settings as (
    select * from {{ source('control', 'settings') }}
),

placed as (
    select supplied.*, {{ utc_to_local('supplied.ended_at', 'settings.timezone') }} as ended_at_local
    from supplied
    cross join settings
),

agent_days as (
    select distinct agent_id, agent_named_by, cast(ended_at_local as date) as kpi_date from placed
),

claims as (
    {% for match_on, value, named_by in ways %}
        select *, {{ loop.index }} as way_number, '{{ match_on }}' as match_on, {{ value }} as match_value
        from agent_days
        where agent_named_by in ('{{ named_by }}', 'any')
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

agents as (
    select claims.agent_id, claims.agent_named_by, claims.kpi_date, roster.eid
    from claims
    inner join roster
        on
            claims.match_on = roster.match_on
            and claims.match_value = roster.match_value
            and claims.kpi_date between roster.from_date and roster.to_date
    qualify row_number() over (
        partition by claims.agent_id, claims.agent_named_by, claims.kpi_date order by claims.way_number
    ) = 1
)

select
    placed.contact_id,
    placed.agent_id,
    placed.agent_email,
    agents.eid,
    cast(placed.ended_at_local as date) as kpi_date,
    cast(extract(hour from placed.ended_at_local) as bigint) as kpi_hour,
    coalesce(conversation_merges.survivor_id, placed.conversation_id) as conversation_id,
    coalesce(customer_merges.survivor_id, placed.customer_id) as customer_id,
    {{ standard_channel('placed.channel_as_typed') }} as channel,
    placed.inbox_id,
    placed.direction,
    placed.status,
    placed.started_at,
    placed.ended_at,
    case when placed.handle_time >= 0 then placed.handle_time end as handle_time,
    case when placed.handle_time >= 0 then {{ as_measure(at_least_zero('placed.after_contact_time')) }} end
        as after_contact_time,
    case when spellings.channel = 'Phone' then placed.hold_time end as hold_time,
    case when placed.first_response_time >= 0 then placed.first_response_time end as first_response_time,
    placed.ivr_selection,
    placed.article_link_count,
    placed.feed,
    placed.source_file,
    placed.source_row,
    placed.row_key,
    placed.batch_id,
    placed.arrived_at,
    coalesce(placed.exclusion_reason, case when agents.eid is null then 'not_on_roster' end) as exclusion_reason,
    placed.unreadable_values
from placed
{{ join_channel_spellings('placed.channel_as_typed') }}
left join merged_ids as conversation_merges
    on conversation_merges.id_kind = 'conversation' and placed.conversation_id = conversation_merges.absorbed_id
left join merged_ids as customer_merges
    on customer_merges.id_kind = 'customer' and placed.customer_id = customer_merges.absorbed_id
left join agents
    on
        placed.agent_id = agents.agent_id
        and placed.agent_named_by = agents.agent_named_by
        and cast(placed.ended_at_local as date) = agents.kpi_date
