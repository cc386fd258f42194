with cases as (
    select
        source_file as case_source_file,
        source_row as case_source_row,
        id_kind as case_id_kind,
        absorbed_id as case_absorbed_id
    from {{ ref('int_merges') }}
    where is_on_cycle and {{ is_judged('cast(merged_at as date)') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_source_file, case_source_row, case_id_kind') }}
