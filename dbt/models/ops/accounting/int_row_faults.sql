{% set columns = dict(
    feed='varchar', source_file='varchar', source_row='bigint', row_key='varchar', kpi_date='date', fault='varchar',
    fault_detail='varchar', fix='varchar', is_counted='boolean', eid='varchar', agent_as_given='varchar',
    repeats_source_file='varchar', repeats_source_row='bigint', repeats_row_key='varchar', shared_cause='varchar',
    held_feed='varchar', held_row_key='varchar',
) %}
{% set origin = 'feed, source_file, source_row, row_key, kpi_date' %}
{% set roster_place = "'row ' || cast(roster_row as varchar) || ' of ' || roster_file" %}

with scored_rows as (
    select * from {{ ref('int_scored_rows') }}
),

knowable as (
    select {{ can_know('links') }} as has_links, {{ can_know('customer_links') }} as has_customer_links
),

listed as (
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
        {% for column in [
            'agent', 'is_score', 'resembles', 'roster_eid', 'roster_name', 'roster_file', 'roster_row', 'from_date',
            'to_date', 'is_roster_row_deleted', 'is_roster_row_unusable', 'is_rosters_fault',
        ] %}
            unknown_agents.{{ column }},
        {% endfor %}
        typed.scale_min,
        typed.scale_max,
        typed.repeated_row_key,
        coalesce(typed.link_conversation_id, typed.link_item_id, typed.found_conversation_id) is not null as has_id
    from {{ ref('fct_excluded_records') }} as excluded
    cross join knowable
    left join {{ ref('int_unknown_agents') }} as unknown_agents
        on excluded.feed = unknown_agents.feed and excluded.row_key = unknown_agents.row_key
    left join scored_rows as typed on excluded.feed = typed.feed and excluded.row_key = typed.row_key
    where excluded.feed <> 'adjustments'
),

-- A row that is no agent's work may still be what its queue counts, or one leg of that.
queued_rows as (
    select listed.feed, listed.row_key
    from listed
    inner join {{ ref('fct_queued_contacts') }} as queued
        on listed.feed = queued.feed and listed.record_id = queued.contact_id
    where
        listed.fault = 'unreadable_value'
        and not listed.is_counted
        and (
            listed.row_key = queued.row_key
            or listed.reason in ('abandoned', 'unanswered', 'waiting', 'still_open', 'no_agent', 'not_on_roster')
        )
),

of_listed_rows as (
    select
        {{ origin }},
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
        case
            when resembles is not null then 'Correct the agent, or add this spelling to their row of the roster'
            when fault = 'unknown_agent' and agent = '(blank)' then 'Fill in the agent'
            when is_roster_row_deleted then 'If they still work for this client, put their row back on the roster'
            when roster_row is not null and is_score then 'Correct this date, or the dates in ' || {{ roster_place }}
            when roster_row is not null then 'Correct the dates in ' || {{ roster_place }}
            when fault = 'unknown_agent' then 'If they work for XO, add them to the roster, or correct the agent'
            when fault = 'duplicate' then 'Delete this row, and keep the earlier one'
            when fault = 'bad_link' then 'Paste the link to the conversation'
            when reason = 'bad_date' then 'Type the date as year, month and day, as in 2026-03-31'
            when reason = 'bad_score' and scale_max is not null
                then
                    'Type a score from ' || {{ number_in_words('scale_min') }}
                    || ' to ' || {{ number_in_words('scale_max') }}
            else 'Correct that value at its source'
        end as fix,
        is_counted,
        agent as agent_as_given,
        case when fault = 'duplicate' then repeated_row_key end as repeats_row_key,
        case when not is_score then agent end as shared_cause
    from listed
    where
        fault is not null
        and not coalesce(is_rosters_fault, false)
        and not exists (
            select 1 from {{ ref('int_reassigned_sessions') }} as reassigned
            where reassigned.feed = listed.feed and reassigned.row_key = listed.row_key
        )
),

-- These rows are right, so each is told under the row of the roster that holds it up.
of_roster_rows as (
    select
        'roster' as feed,
        roster_file as source_file,
        roster_row as source_row,
        roster_file || ' ' || cast(roster_row as varchar)
        || case when is_roster_row_deleted then ' deleted' else '' end as row_key,
        kpi_date,
        case when is_roster_row_unusable then 'unreadable_value' else 'unknown_agent' end as fault,
        case
            when kpi_date < from_date then 'they have work before their start date, ' || cast(from_date as varchar)
            when is_roster_row_deleted then 'they have work since their row was deleted from the roster'
            else 'they have work after their end date, ' || cast(to_date as varchar)
        end as fault_detail,
        case
            when is_roster_row_deleted then 'If they still work for this client, put their row back on the roster'
            else 'If that work was for XO, correct the dates of this row, or add a row for those days'
        end as fix,
        false as is_counted,
        roster_eid as eid,
        roster_name as agent_as_given,
        feed as held_feed,
        row_key as held_row_key
    from listed
    where is_rosters_fault
),

-- Gold reads no clock, so the latest landing stands for today. An auditor's today may be the client's tomorrow.
future_dates as (
    select
        {{ origin }},
        'future_date' as fault,
        'the date is in the future' as fault_detail,
        'Correct the date. Its day and month may be swapped' as fix,
        exclusion_reason is null as is_counted
    from scored_rows
    where
        coalesce(exclusion_reason, '') not in ('filtered', 'superseded', 'adjusted')
        and kpi_date > (
            select {{ add_days('cast(max(batches.landed_at) as date)', 1) }}
            from {{ source('control', 'batches') }} as batches
        )
),

channelled as (
    select {{ origin }}, channel, null as shared_cause from scored_rows
    where exclusion_reason is null
    union all
    select {{ origin }}, channel, channel as shared_cause from {{ ref('int_work_sessions') }}
    where exclusion_reason is null
),

unknown_channels as (
    select
        {{ origin }},
        'unknown_channel' as fault,
        'the channel "' || left(channel, 80) || '" has no known spelling' as fault_detail,
        case when shared_cause is null then 'Correct the channel, or map' else 'Map' end
        || ' this spelling under `channels` in the settings of the client' as fix,
        true as is_counted,
        shared_cause
    from channelled
    where channel in (
        select channels.channel from {{ ref('dim_channel') }} as channels
        where not channels.is_known
    )
),

possible_repeats as (
    select
        scored_rows.feed,
        scored_rows.source_file,
        scored_rows.source_row,
        scored_rows.row_key,
        scored_rows.kpi_date,
        'possible_repeat' as fault,
        case when pairs.is_counted then 'it may be' else 'it is taken for' end
        || ' the archived row of ' || cast(pairs.repeats_date as varchar) || ' with a new date' as fault_detail,
        case
            when pairs.is_counted then 'If they are one, give it its old date or exclude it by an adjustment'
            else 'If they are one, give it its old date'
        end || '. If they are two, put the archived row back in the sheet' as fix,
        pairs.is_counted,
        pairs.repeats_row_key
    from {{ ref('int_possible_repeats') }} as pairs
    inner join scored_rows on pairs.feed = scored_rows.feed and pairs.row_key = scored_rows.row_key
),

reassigned_sessions as (
    select
        {{ origin }},
        'duplicate' as fault,
        'contact ' || contact_id || ' still counts for ' || agent_id || ', though the file now has it under '
        || later_agents || ' only. If that was a correction, withdraw batch ' || cast(batch_id as varchar) || ' of '
        || feed || ', and export again any other file that landed in it' as fault_detail,
        'Withdraw that batch, unless both agents worked on the contact' as fix,
        true as is_counted
    from {{ ref('int_reassigned_sessions') }}
),

outranked_versions as (
    select
        {{ origin }},
        'duplicate' as fault,
        source_file || ' has other figures than ' || winning_file
        || ', which landed earlier and counts as more advanced' as fault_detail,
        'If this row is right, save the correction in ' || winning_file || ' under its own name' as fix,
        false as is_counted,
        winning_file as repeats_source_file,
        winning_row as repeats_source_row
    from {{ ref('int_outranked_versions') }}
),

mistyped_clients as (
    select
        'roster' as feed,
        source_file,
        source_row,
        {{ sheet_row_key() }} as row_key,
        'unreadable_value' as fault,
        'client is "' || client || '", which is no code or name of a client' as fault_detail,
        'Type the code or the name of the client' as fix,
        false as is_counted
    from {{ source('control', 'roster_near_misses') }}
),

adjustments as (
    select
        'adjustments' as feed,
        source_file,
        source_row,
        {{ sheet_row_key() }} as row_key,
        kpi_date,
        'adjustment' as fault,
        fault_detail,
        fix,
        false as is_counted,
        raw_eid as eid
    from {{ ref('int_adjustments') }}
    where deleted_in_batch_id is null and fault_detail is not null
),

faults as (
    {{ union_of(columns, [
        'of_listed_rows', 'of_roster_rows', 'future_dates', 'unknown_channels', 'possible_repeats',
        'reassigned_sessions', 'outranked_versions', 'mistyped_clients', 'adjustments',
    ]) }}
),

-- What finds a row again once the rows above it have been deleted.
described as (
    select feed, row_key, eid, agent_email as agent_as_given, coalesce(record_id, link) as record from scored_rows
    union all
    select feed, row_key, eid, agent_id as agent_as_given, contact_id as record from {{ ref('int_work_sessions') }}
    union all
    select 'roster' as feed, {{ sheet_row_key() }} as row_key, eid, agent_full_name as agent_as_given, eid as record
    from {{ ref('int_roster_rows') }}
    where not is_kept
)

select
    faults.feed,
    faults.source_file,
    faults.source_row,
    faults.row_key,
    faults.kpi_date,
    faults.fault,
    faults.fault_detail,
    faults.fix,
    faults.is_counted,
    faults.fault = 'unreadable_value' and queued_rows.row_key is not null as is_counted_in_queue_only,
    faults.shared_cause,
    coalesce(faults.eid, described.eid) as eid,
    coalesce(faults.agent_as_given, described.agent_as_given) as agent_as_given,
    described.record,
    coalesce(faults.repeats_source_file, repeated.source_file) as repeats_source_file,
    coalesce(faults.repeats_source_row, repeated.source_row) as repeats_source_row,
    coalesce(faults.held_feed, faults.feed) as held_feed,
    coalesce(faults.held_row_key, faults.row_key) as held_row_key
from faults
left join queued_rows on faults.feed = queued_rows.feed and faults.row_key = queued_rows.row_key
left join described on faults.feed = described.feed and faults.row_key = described.row_key
left join scored_rows as repeated on faults.feed = repeated.feed and faults.repeats_row_key = repeated.row_key
