with evaluations as (
    select 'qa' as feed, * from {{ ref('fct_qa_internal') }}
    union all
    select 'qa_partner' as feed, * from {{ ref('fct_qa_partner') }}
),

-- A client whose sources have no conversations has nothing for a link to lead to.
judged_rows as (
    select *, conversation_id is null as is_faulty from evaluations
    where {{ is_judged('kpi_date') }} and {{ can_know('links') }}
),

figures as (
    {{ share_figures('max_unresolved_qa_links') }}
),

cases as (
    select
        source_file as case_source_file,
        source_row as case_source_row,
        kpi_date as case_kpi_date,
        case
            when coalesce(qa_conversation_id, qa_item_id) is null then 'the link names no conversation or item'
            else 'the link leads to no conversation of ours'
        end as case_cause
    from judged_rows
    where is_faulty
)

{{ check_result('case_kpi_date desc nulls last, case_source_file, case_source_row') }}
