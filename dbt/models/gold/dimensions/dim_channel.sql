with seen as (
    select channel, exclusion_reason is null as is_work from {{ ref('int_work_sessions') }}
    union
    select last_channel as channel, false as is_work from {{ ref('int_conversations') }}
    union
    select channel, false as is_work from {{ ref('int_scored_rows') }}
    union
    select channel, is_xo_inbox as is_work from {{ ref('fct_queued_contacts') }}
),

known as (
    select channel from {{ ref('int_channel_spellings') }}
    union
    select 'Unknown' as channel
)

-- A sheet's channel is free text, into which a name is easily pasted.
select
    seen.channel,
    count(known.channel) > 0 as is_known,
    count(known.channel) + {{ count_where('seen.is_work') }} > 0 as is_shown_to_client,
    case when count(known.channel) > 0 and seen.channel <> 'Unknown' then seen.channel in ('Phone', 'Chat') end
        as is_live
from seen
left join known on seen.channel = known.channel
group by seen.channel
