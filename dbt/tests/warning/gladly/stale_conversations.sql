-- depends_on: {{ ref('fct_conversations') }}
with cases as (
    select
        conversation_id as case_conversation_id,
        created_date as case_created_date,
        last_changed_at as case_last_changed_at
    from {{ ref('int_stale_conversations') }}
    where {{ is_judged('kpi_date') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_last_changed_at desc nulls last, case_conversation_id') }}
