select
    kpi_date,
    eid,
    channel,
    inbox_id,
    {% for measure in additive_measures() %}
        {{ as_measure('sum(' ~ topic_share(measure, 'decimal(18, 6)') ~ ')') }} as {{ measure }},
    {% endfor %}
    {% for measure in squared_measures() %}
        {{ as_wide_measure('sum(' ~ topic_share(measure, 'decimal(38, 6)') ~ ')') }} as {{ measure }},
    {% endfor %}
    topic_id
from {{ ref('int_measured_records') }}
group by kpi_date, eid, channel, inbox_id, topic_id
-- Stored by day, so that a view of one period reads only its part of the table.
order by kpi_date
