-- depends_on: {{ ref('fct_qa_answers') }}
with answers as (
    {{ union_vendors('answers') }}
),

-- What an auditor wrote in place of an answer may quote a customer, so only its place is told.
cases as (
    select
        answers.feed as case_feed,
        answers.question as case_question,
        answers.fault as case_fault,
        scores.source_file as case_source_file,
        min(scores.source_row) as case_source_row,
        count(*) as case_answer_count
    from answers
    inner join {{ ref('int_scored_rows') }} as scores on answers.feed = scores.feed and answers.row_key = scores.row_key
    where answers.fault is not null and scores.exclusion_reason is null and {{ is_judged('scores.kpi_date') }}
    group by answers.feed, answers.question, answers.fault, scores.source_file
),

figures as (
    select coalesce(sum(case_answer_count), 0) as failure_count from cases
)

{{ check_result('case_answer_count desc nulls last, case_feed, case_question, case_fault, case_source_file') }}
