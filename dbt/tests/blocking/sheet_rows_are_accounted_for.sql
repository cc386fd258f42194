with counts as (
    {% for feed, fact in [('qa', 'fct_qa_internal'), ('qa_partner', 'fct_qa_partner'), ('csat', 'fct_csat')] %}
        select
            '{{ feed }}' as sheet,
            (
                select row_count from {{ source('control', 'batches') }}
                where feed = '{{ feed }}'
                order by batch_id desc nulls last
                limit 1
            ) as rows_in,
            (select count(*) from {{ ref(fact) }}) as rows_counted,
            (
                select count(*) from {{ ref('fct_excluded_records') }}
                where feed = '{{ feed }}' and not is_counted
            ) as rows_excluded
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select * from counts
where coalesce(rows_in, 0) <> rows_counted + rows_excluded
