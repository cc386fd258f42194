-- depends_on: {{ ref('rpt_adjustments') }}
with cases as (
    select
        source_file as case_source_file,
        source_row as case_source_row,
        state as case_state,
        fault_detail as case_fault
    from {{ ref('int_adjustments') }}
    where deleted_in_batch_id is null and fault_detail is not null
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_source_file, case_source_row desc nulls last') }}
