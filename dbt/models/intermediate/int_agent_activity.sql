{% set measures = {
    'contact_id': 'varchar', 'conversation_id': 'varchar', 'customer_id': 'varchar', 'is_untagged': 'boolean',
    'handle_time': 'decimal(24, 6)', 'after_contact_time': 'decimal(24, 6)', 'hold_time': 'decimal(24, 6)',
    'first_response_time': 'decimal(24, 6)', 'ivr_selection': 'varchar', 'qa_score': 'decimal(24, 6)',
    'csat_score': 'decimal(24, 6)', 'is_satisfied': 'boolean', 'is_fcr_eligible': 'boolean',
    'is_fcr_success': 'boolean', 'payment_count': 'bigint', 'payment_amount': 'decimal(24, 6)',
} %}
{# Each kind of activity fills the measures that it has. #}
{% set kinds = {
    'work_sessions': [
        'contact_id', 'conversation_id', 'customer_id', 'is_untagged', 'handle_time', 'after_contact_time',
        'hold_time', 'first_response_time', 'ivr_selection',
    ],
    'internal_evaluations': ['qa_score'],
    'partner_evaluations': ['qa_score'],
    'responses': ['csat_score', 'is_satisfied'],
    'closes': ['is_fcr_eligible', 'is_fcr_success', 'payment_count', 'payment_amount'],
} %}

with tagged as (
    select distinct conversation_id from {{ ref('int_active_topics') }}
),

work_sessions as (
    select
        sessions.*,
        sessions.contact_id || ' ' || sessions.agent_id as activity_id,
        tagged.conversation_id is null as is_untagged
    from {{ ref('fct_work_sessions') }} as sessions
    left join tagged on sessions.conversation_id = tagged.conversation_id
),

{% for kind, fact in [
    ('internal_evaluations', 'fct_qa_internal'), ('partner_evaluations', 'fct_qa_partner'), ('responses', 'fct_csat')
] %}
    {{ kind }} as (
        select *, source_file || ' ' || cast(source_row as varchar) as activity_id from {{ ref(fact) }}
    ),
{% endfor %}

closes as (
    select
        conversation_id as activity_id,
        last_closed_date as kpi_date,
        last_closer_eid as eid,
        last_channel as channel,
        is_fcr_eligible,
        is_fcr_success,
        payment_count,
        payment_amount
    from {{ ref('fct_conversations') }}
    where last_closer_eid is not null
),

ivr as (
    select count(*) > 0 as is_reported
    from {{ source('control', 'batches') }}
    where feed = 'contact_timestamps' and contains(column_names, 'final_ivr_selection')
),

activity as (
    {% for kind, filled in kinds.items() %}
        select
            '{{ kind }}' as activity_kind,
            activity_id,
            kpi_date,
            eid,
            {% for measure, type in measures.items() %}
                cast({{ measure if measure in filled else 'null' }} as {{ type }}) as {{ measure }},
            {% endfor %}
            channel
        from {{ kind }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select activity.*, ivr.is_reported as is_ivr_reported
from activity
cross join ivr
