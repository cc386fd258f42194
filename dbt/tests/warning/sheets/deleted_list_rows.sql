-- depends_on: {{ ref('rpt_agent_dashboard') }}
with versions as (
    {% for feed, key in [('targets', 'lower(metric)'), ('inbox_glossary', 'inbox_id')] %}
        select
            '{{ feed }}' as feed,
            {{ key }} as entry,
            {{ is_recent('valid_to') }} as has_left,
            {{ is_recent('valid_from') }} and valid_from_batch_id > min(valid_from_batch_id) over () as has_come
        from {{ ref(feed) }}
        where not is_filtered
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
),

-- An edit ends one version of a row and starts another.
cases as (
    select
        feed as case_feed,
        entry as case_entry,
        {{ count_where('has_left') }} - {{ count_where('has_come') }} as case_row_count
    from versions
    where entry is not null
    group by feed, entry
    having case_row_count > 0
),

figures as (
    select coalesce(sum(case_row_count), 0) as failure_count from cases
)

{{ check_result('case_feed desc nulls last, case_entry asc') }}
