-- depends_on: {{ ref('agg_queue_daily') }}
with cases as (
    select
        settings.client_code as case_client,
        faults.rule_number as case_rule_number,
        faults.setting as case_setting,
        faults.typed as case_typed,
        faults.cause as case_cause
    from {{ ref('int_unmatched_rules') }} as faults
    cross join {{ source('control', 'settings') }} as settings
    -- Before the first contact is loaded, every channel is lacking, so only a strange spelling is in doubt.
    where not faults.is_known_channel or exists (select 1 from {{ ref('int_work_sessions') }})
),

figures as (
    select count(distinct case_rule_number) as failure_count from cases
)

{{ check_result('case_rule_number, case_setting') }}
