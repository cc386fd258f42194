{% set measures = [
    'contact_count', 'timed_contact_count', 'total_handle_time', 'total_after_contact_time', 'phone_count',
    'total_hold_time', 'first_response_count', 'total_first_response_time', 'qa_count', 'total_qa_score', 'csat_count',
    'total_csat', 'satisfied_count', 'fcr_eligible_count', 'fcr_count', 'payment_count', 'total_payment_amount',
] %}

with parts as (
    {% for model, sign in [('rpt_topic_shares_daily', ''), ('agg_agent_daily', '-')] %}
        select
            {% for measure in measures %}
                {{ sign }}sum({{ measure }}) as {{ measure }},
            {% endfor %}
            kpi_date,
            eid
        from {{ ref(model) }}
        group by kpi_date, eid
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select kpi_date, eid
from parts
group by kpi_date, eid
having
    {% for measure in measures %}
        {{ 'or' if not loop.first }} sum({{ measure }}) <> 0
    {% endfor %}
