{{ config(materialized='view') }}

with rules as (
    {{ service_level_rules() }}
),

channels as (
    select distinct {{ spelling_key('met.channel') }} as channel_key
    from (select distinct channel from {{ ref('int_queued_contacts') }}) as met
),

lines as (
    select distinct lower(line_of_business) as line_key from {{ ref('dim_inbox') }}
)

select
    rules.rule_number, 'channel' as setting, rules.channel as typed, 'no queued contact has it' as cause,
    rules.channel_key, rules.is_known_channel
from rules
left join channels on rules.channel_key = channels.channel_key
where rules.channel is not null and channels.channel_key is null

union all

select
    rules.rule_number, 'line_of_business' as setting, rules.line_of_business as typed,
    'no inbox of the glossary has it' as cause, null as channel_key, false as is_known_channel
from rules
left join lines on lower(rules.line_of_business) = lines.line_key
where rules.line_of_business is not null and lines.line_key is null

union all

-- Only here is it known that two spellings are one channel.
select
    rule_number, 'channel' as setting, channel as typed,
    'a later rule has that channel in another spelling' as cause, null as channel_key, false as is_known_channel
from rules
qualify rule_number < max(rule_number) over (partition by rules.channel_key, lower(line_of_business), from_date)
