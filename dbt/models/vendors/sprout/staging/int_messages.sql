with versions as (
    select * from {{ ref('messages') }}
),

users as (
    {{ last_known(ref('users'), 'id') }}
),

channels as (
    select * from {{ ref('int_channels') }}
),

roster as (
    select * from {{ ref('int_roster_matches') }}
    where match_on = 'work_email'
),

settings as (
    select * from {{ source('control', 'settings') }}
),

-- A profile in two groups gives its messages twice in one extraction, and only one may show the case.
winners as (
    select *, max(case_id) over (partition by coalesce(guid, record_hash), batch_id) as any_case_id
    from versions
    qualify {{ is_winning_version(record=['coalesce(guid, record_hash)'], progress=[]) }}
),

placed as (
    select
        winners.*,
        {{ utc_to_local('winners.created_time', 'settings.timezone') }} as created_local,
        coalesce(winners.from_guid = winners.profile_guid, false) as is_from_brand,
        coalesce(winners.internal_sent_by_email, users.email) as agent_email,
        -- Marketing posts also have a sender, so a reply must be a direct message, a comment or part of a case.
        winners.any_case_id is not null
        or coalesce({{ regexp_is('winners.post_type', '.*(DIRECT_MESSAGE|_PM|COMMENT|REPLY)') }}, false) as is_in_care
    from winners
    cross join settings
    left join users on winners.internal_sent_by_id = users.id
)

select
    placed.record_hash,
    placed.guid as message_id,
    placed.batch_id,
    placed.created_time as sent_at,
    cast(placed.created_local as date) as kpi_date,
    cast(extract(hour from placed.created_local) as bigint) as kpi_hour,
    channels.channel,
    placed.post_type,
    placed.any_case_id as case_id,
    placed.from_guid as author_id,
    placed.is_from_brand,
    placed.is_from_brand and placed.is_in_care and placed.internal_sent_by_id is not null as is_agent_reply,
    placed.internal_sent_by_id as sender_id,
    placed.agent_email,
    roster.eid,
    placed.source_file,
    placed.source_row,
    case
        when placed.guid is null or placed.created_time is null then 'unreadable'
        when not placed.is_from_brand then null
        when not placed.is_in_care then 'not_a_reply'
        when placed.internal_sent_by_id is null then 'no_agent'
        when roster.eid is null then 'not_on_roster'
    end as exclusion_reason,
    coalesce(
        placed.unreadable_values,
        case when placed.guid is null then 'guid is blank' end,
        case when placed.created_time is null then 'created_time is blank' end
    ) as unreadable_values
from placed
left join channels on coalesce(placed.network, '') = channels.channel_as_typed
left join roster
    on
        placed.agent_email = roster.match_value
        and cast(placed.created_local as date) between roster.from_date and roster.to_date
