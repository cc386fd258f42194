{% set totals = [
    'offered_count', 'answered_count', 'abandoned_count', 'unanswered_count', 'waiting_count', 'short_abandoned_count',
    'abandoned_in_time_count', 'answered_in_time_count', 'service_level_base_count', 'timed_answer_count',
    'total_answer_wait',
] %}

with both_grains as (
    {% for aggregate, sign in [('agg_queue_daily', 1), ('agg_queue_half_hourly', -1)] %}
        select kpi_date, channel, inbox_id, {{ sign }} as direction, {{ totals | join(', ') }}
        from {{ ref(aggregate) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select kpi_date, channel, inbox_id
from both_grains
group by kpi_date, channel, inbox_id
having sum(direction * {{ totals | join(') <> 0 or sum(direction * ') }}) <> 0
