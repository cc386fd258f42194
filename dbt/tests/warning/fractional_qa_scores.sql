-- depends_on: {{ ref('fct_qa_internal') }}
with evaluations as (
    select
        source_file,
        source_row,
        kpi_date,
        score,
        -- One or two scores have nothing to be compared with.
        case when count(*) over (partition by feed) < 3 then 100 else median(score) over (partition by feed) end
            as usual_score
    from {{ ref('int_linked_scores') }}
    where feed <> 'csat' and score > 0
),

cases as (
    select source_file as case_source_file, source_row as case_source_row, score as case_score
    from evaluations
    where (score <= 1 or 4 * score <= usual_score) and {{ is_judged('kpi_date') }}
),

figures as (
    select count(*) as failure_count from cases
)

{{ check_result('case_source_file, case_source_row') }}
