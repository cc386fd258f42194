{% set columns = {
    'contact_count': 'contacts__count',
    'timed_contact_count': 'handle_time__count',
    'total_handle_time': 'handle_time__total',
    'total_after_contact_time': 'after_contact_time__total',
    'phone_count': 'hold_time__count',
    'total_hold_time': 'hold_time__total',
    'first_response_count': 'first_response__count',
    'total_first_response_time': 'first_response__total',
    'qa_internal_count': 'qa_internal__count',
    'total_qa_internal_score': 'qa_internal__total',
    'qa_partner_count': 'qa_partner__count',
    'total_qa_partner_score': 'qa_partner__total',
    'csat_count': 'csat__count',
    'total_csat': 'csat__total',
    'satisfied_count': 'satisfied__total',
    'fcr_eligible_count': 'fcr__count',
    'fcr_count': 'fcr__total',
    'payment_count': 'payments__total',
    'total_payment_amount': 'payment_amount__total',
    'qa_count': 'qa__count',
    'total_qa_score': 'qa__total',
} %}

select
    shares.kpi_date,
    dates.week_start_date,
    dates.month_start_date,
    shares.eid,
    {{ agent_description() }},
    shares.channel,
    shares.inbox_id,
    coalesce(inboxes.inbox_name, shares.inbox_id) as inbox_name,
    coalesce(inboxes.line_of_business, {{ unassigned() }}) as line_of_business,
    shares.topic_id,
    tree.topic_name,
    tree.parent_topic,
    {% for column, part in columns.items() %}
        shares.{{ part }} as {{ column }},
    {% endfor %}
    dates.is_complete
from {{ ref('int_topic_shares') }} as shares
inner join {{ ref('dim_date') }} as dates on shares.kpi_date = dates.kpi_date
inner join {{ ref('dim_topic_tree') }} as tree on shares.topic_id = tree.topic_id
inner join {{ ref('int_agent_descriptions') }} as agents
    on shares.eid = agents.eid and shares.kpi_date between agents.from_date and agents.to_date
left join {{ ref('dim_inbox') }} as inboxes on shares.inbox_id = inboxes.inbox_id
