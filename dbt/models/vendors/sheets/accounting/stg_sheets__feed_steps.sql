with glossary as (
    select inbox_id from {{ ref('int_inbox_rows') }}
    where exclusion_reason is null
),

steps as (
    select 'targets' as feed, 'scoped' as step, count(*) as row_count
    from {{ ref('int_target_rows') }}
    where exclusion_reason is null and (channel is not null or line_of_business is not null)
    union all
    select 'inbox_glossary' as feed, 'named_elsewhere' as step, count(distinct sessions.inbox_id) as row_count
    from {{ ref('int_work_sessions') }} as sessions
    left join glossary on sessions.inbox_id = glossary.inbox_id
    where glossary.inbox_id is null
),

in_gold as (
    {% for feed, table in {
        'qa': 'fct_qa_internal', 'qa_partner': 'fct_qa_partner', 'csat': 'fct_csat', 'targets': 'dim_target',
        'inbox_glossary': 'dim_inbox', 'adjustments': 'rpt_adjustments',
    }.items() %}
        {{ in_gold(feed, table) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select feed, step, row_count, null as gold_table from steps
union all
select feed, step, row_count, gold_table from in_gold
