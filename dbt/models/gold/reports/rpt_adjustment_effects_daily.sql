{# What a record adds to each metric that an adjustment can move, given its score and two flags. #}
{% set values = {
    'qa': "case when feed <> 'csat' then score end",
    'qa_internal': "case when feed = 'qa' then score end",
    'qa_partner': "case when feed = 'qa_partner' then score end",
    'auto_fail_rate': "case when feed = 'csat' then null when is_auto_fail then 1 when not is_auto_fail then 0 end",
    'csat': "case when feed = 'csat' then score end",
    'satisfied': "case when feed <> 'csat' then null when is_satisfied then 1 else 0 end",
} %}
{% set columns = ['feed', 'kpi_date', 'eid', 'channel', 'score', 'is_satisfied', 'is_auto_fail'] %}

with sides as (
    select
        {% for column in columns %}
            raw_scores.{{ column }},
        {% endfor %}
        true as is_raw,
        records.is_adjusted as is_marked
    from {{ ref('int_raw_scores') }} as raw_scores
    inner join {{ ref('int_scored_rows') }} as records
        on raw_scores.feed = records.feed and raw_scores.row_key = records.row_key
    where raw_scores.exclusion_reason is null
    union all
    select {{ columns | join(', ') }}, false as is_raw, eid <> raw_eid as is_marked
    from {{ ref('int_scored_rows') }}
    where exclusion_reason is null
),

measured as (
    {% for metric, value in values.items() if metric in metrics() %}
        select '{{ metric }}' as metric, kpi_date, eid, channel, is_raw, is_marked, {{ value }} as record_value
        from sides
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    metric,
    kpi_date,
    eid,
    channel,
    {{ count_where('is_raw and is_marked') }} as adjusted_count,
    {{ count_where('is_marked and not is_raw') }} as received_count,
    {{ count_where('not is_raw') }} as record_count,
    {{ as_measure('sum(case when not is_raw then record_value end)') }} as total,
    {{ count_where('is_raw') }} as raw_count,
    {{ as_measure('sum(case when is_raw then record_value end)') }} as raw_total
from measured
where record_value is not null
group by metric, kpi_date, eid, channel
