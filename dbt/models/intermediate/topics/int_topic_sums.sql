{{ config(tags=['by_day']) }}

with in_full as (
    select
        records.kpi_date,
        records.channel,
        records.inbox_id,
        records.topic_id,
        records.is_first_of_parent,
        {{ sum_metric_measures('records') }}
    from {{ ref('int_topic_records') }} as records
    group by all
)

{% for counting, table, condition in [
    ('topic', 'in_full', 'true'),
    ('parent', 'in_full', 'sums.is_first_of_parent'),
    ('shared', ref('int_topic_shares'), 'true'),
] %}
    select
        '{{ counting }}' as counting,
        sums.kpi_date,
        sums.channel,
        sums.inbox_id,
        sums.topic_id,
        {{ sum_metric_measures('sums') }}
    from {{ table }} as sums
    where {{ condition }}
    group by sums.kpi_date, sums.channel, sums.inbox_id, sums.topic_id
    {% if not loop.last %}union all{% endif %}
{% endfor %}
order by kpi_date
