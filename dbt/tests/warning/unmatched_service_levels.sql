with rules as (
    {{ service_level_rules() }}
),

channels as (
    select distinct {{ spelling_key('channel') }} as channel_key from {{ ref('agg_queue_daily') }}
),

lines as (
    select distinct lower(line_of_business) as line_key from {{ ref('dim_inbox') }}
),

faults as (
    select rules.rule_number, 'channel' as setting, rules.channel as typed, 'no queued contact has it' as cause
    from rules
    left join channels on rules.channel_key = channels.channel_key
    where
        rules.channel is not null and channels.channel_key is null
        -- Before the first contact is loaded, every channel is lacking.
        and exists (select 1 from {{ ref('int_work_sessions') }})
    union all
    select
        rules.rule_number, 'line_of_business' as setting, rules.line_of_business as typed,
        'no inbox of the glossary has it' as cause
    from rules
    left join lines on lower(rules.line_of_business) = lines.line_key
    where rules.line_of_business is not null and lines.line_key is null
),

cases as (
    select
        settings.client_code as case_client,
        faults.rule_number as case_rule_number,
        faults.setting as case_setting,
        faults.typed as case_typed,
        faults.cause as case_cause
    from faults
    cross join {{ source('control', 'settings') }} as settings
),

figures as (
    select count(distinct case_rule_number) as failure_count from cases
)

{{ check_result('case_rule_number, case_setting') }}
