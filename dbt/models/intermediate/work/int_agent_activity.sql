{% set measures = {
    'contact_id': 'varchar', 'conversation_id': 'varchar', 'customer_id': 'varchar', 'is_untagged': 'boolean',
    'handle_time': 'decimal(24, 6)', 'after_contact_time': 'decimal(24, 6)', 'hold_time': 'decimal(24, 6)',
    'first_response_time': 'decimal(24, 6)', 'ivr_selection': 'varchar', 'qa_score': 'decimal(24, 6)',
    'csat_score': 'decimal(24, 6)', 'is_satisfied': 'boolean', 'is_fcr_eligible': 'boolean',
    'is_fcr_success': 'boolean', 'payment_count': 'bigint', 'payment_amount': 'decimal(24, 6)',
    'has_no_case': 'boolean', 'article_link_count': 'bigint', 'tag_id': 'varchar',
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
    'replies': [
        'contact_id', 'conversation_id', 'is_untagged', 'first_response_time', 'has_no_case', 'article_link_count',
    ],
    'case_customers': ['customer_id'],
    'case_topics': ['tag_id'],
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

credited_closes as (
    {{ credited_closes() }}
),

closes as (
    select *, conversation_id as activity_id from credited_closes
),

topic_tags as (
    select case_id, tag_id from {{ ref('int_case_tags') }}
    where is_topic
),

tagged_cases as (
    select distinct case_id from topic_tags
),

replies as (
    select
        sent.*,
        sent.message_id as activity_id,
        sent.message_id as contact_id,
        sent.case_id as conversation_id,
        sent.case_id is null as has_no_case,
        tagged_cases.case_id is null as is_untagged
    from {{ ref('fct_replies') }} as sent
    left join tagged_cases on sent.case_id = tagged_cases.case_id
),

-- A case can have several customers and topics, so each gets a row of its own for distinct counts to read.
case_customers as (
    select distinct
        replies.message_id || ' ' || inbound.author_id as activity_id,
        replies.kpi_date,
        replies.eid,
        replies.channel,
        inbound.author_id as customer_id
    from replies
    inner join {{ ref('int_messages') }} as inbound on replies.case_id = inbound.case_id
    where not inbound.is_from_brand and inbound.author_id is not null
),

case_topics as (
    select
        replies.message_id || ' ' || topic_tags.tag_id as activity_id,
        replies.kpi_date,
        replies.eid,
        replies.channel,
        topic_tags.tag_id
    from replies
    inner join topic_tags on replies.case_id = topic_tags.case_id
),

-- What the client's sources cannot tell is null in the aggregates, never 0.
knowable as (
    select
        {{ has_vendor('gladly') }} as has_gladly,
        {{ has_vendor('sprout') }} as has_sprout,
        exists(
            select 1 from {{ source('control', 'batches') }}
            where feed = 'contact_timestamps' and contains(column_names, 'final_ivr_selection')
        ) as is_ivr_reported,
        exists(
            select 1 from {{ source('control', 'lists') }}
            where list_name = 'article_hosts'
        ) as has_article_hosts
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

select activity.*, knowable.*
from activity
cross join knowable
