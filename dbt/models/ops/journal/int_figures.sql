{# Each figure: its metric, the count, the total, and the aggregate that has it by topic. #}
{% set figures = [
    ('contacts', 'contact_count', 'contact_count', 'agg_handle_time_topic_daily'),
    ('handle_time', 'timed_contact_count', 'total_handle_time', 'agg_handle_time_topic_daily'),
    ('aht', 'timed_contact_count', 'total_handle_time + total_after_contact_time', 'agg_handle_time_topic_daily'),
    ('qa', 'qa_count', 'total_qa_score', 'agg_qa_topic_daily'),
    ('csat', 'csat_count', 'total_csat', 'agg_csat_topic_daily'),
    ('satisfied', 'csat_count', 'satisfied_count', 'agg_csat_topic_daily'),
    ('fcr', 'fcr_eligible_count', 'fcr_count', 'agg_fcr_topic_daily'),
] %}

{% for metric, count, total, by_topic in figures %}
    {% for kind, id, aggregate in [('agent', 'eid', 'agg_agent_daily'), ('topic', 'topic_id', by_topic)] %}
        select
            kpi_date,
            '{{ kind }}' as subject_kind,
            {{ id }} as subject_id,
            '{{ metric }}' as metric,
            cast(sum({{ count }}) as bigint) as record_count,
            {{ as_measure('sum(' ~ total ~ ')') }} as total
        from {{ ref(aggregate) }}
        where {{ count }} > 0
        group by kpi_date, {{ id }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
    {% if not loop.last %}union all{% endif %}
{% endfor %}
