{% set work = ['contacts', 'handle_time', 'aht'] %}
{% set scores = ['qa', 'csat', 'satisfied'] %}
{# Each feed: the figures that its rows reach on their own day, then agents' and topics' on any day. #}
{% set reaches = {
    'work_sessions': (work, [], scores),
    'messages': (work, [], []),
    'users': ([], work, []),
    'conversations': ([], ['fcr'], ['fcr'] + scores),
    'conversation_timestamps': ([], [], work + scores + ['fcr']),
    'qa': (['qa'], [], []),
    'qa_partner': (['qa'], [], []),
    'csat': (['csat', 'satisfied'], [], []),
} %}

with settings as (
    select * from {{ source('control', 'settings') }}
),

own_roster as (
    select max(coalesce(roster.valid_to_batch_id, roster.valid_from_batch_id)) as latest_batch_id
    from {{ ref('roster') }} as roster
    cross join settings
    where {{ is_own_roster_row('roster', 'settings') }}
),

-- The roster is shared, and most of its changes are other clients'.
causes as (
    select causes.cause, causes.first_batch_id, nullif(causes.feed, 'roster') as feed
    from {{ source('control', 'causes') }} as causes
    cross join own_roster
    where coalesce(causes.feed, '') <> 'roster' or causes.first_batch_id <= own_roster.latest_batch_id
),

touched_days as (
    select feed, kpi_date, latest_batch_id as batch_id from {{ ref('int_row_days') }}

    union all

    -- A restated work session may have left the day of its earlier version.
    select causes.feed, {{ local_day('earlier.contact_session_ended_at') }} as kpi_date, arrived.batch_id
    from {{ ref('work_sessions') }} as arrived
    inner join causes on causes.feed = 'work_sessions' and arrived.batch_id >= causes.first_batch_id
    inner join {{ ref('work_sessions') }} as earlier
        on
            arrived.contact_session_id = earlier.contact_session_id
            and arrived.agent_id = earlier.agent_id
            and causes.first_batch_id > earlier.batch_id
    cross join settings
    {% for sheet in ['qa', 'qa_partner', 'csat'] %}
        union all
        select '{{ sheet }}' as feed, date as kpi_date, valid_to_batch_id as batch_id
        from {{ ref(sheet) }}
        where valid_to_batch_id is not null
    {% endfor %}
),

reaches as (
    {% for feed, (own_day, agents, topics) in reaches.items() %}
        {% for kind, any_day in [('agent', agents), ('topic', topics)] %}
            {% for metric in own_day + any_day %}
                select
                    '{{ feed }}' as feed, '{{ kind }}' as subject_kind, '{{ metric }}' as metric,
                    {{ 'true' if metric in any_day else 'false' }} as is_any_day
                union all
            {% endfor %}
        {% endfor %}
    {% endfor %}
    select null as feed, null as subject_kind, null as metric, true as is_any_day
)

-- A null stands for every day, kind or metric. The roster, settings and decisions can reach them all.
select causes.cause, reaches.subject_kind, reaches.metric, cast(null as date) as kpi_date
from causes
inner join reaches on coalesce(causes.feed, '') = coalesce(reaches.feed, '') and reaches.is_any_day

union

select causes.cause, reaches.subject_kind, reaches.metric, touched_days.kpi_date
from causes
inner join reaches on causes.feed = reaches.feed and not reaches.is_any_day
inner join touched_days on causes.feed = touched_days.feed and causes.first_batch_id <= touched_days.batch_id
where touched_days.kpi_date is not null
