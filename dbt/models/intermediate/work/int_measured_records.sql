{{ config(materialized='view') }}

{% set first_response = {
    'first_response_count': 'case when first_response_time is not null then 1 end',
    'total_first_response_time': 'first_response_time',
} %}
{% set sheet_row = "source_file || ' ' || cast(source_row as varchar)" %}
{# Each kind of record gives its id, and fills the measures that it has. #}
{% set kinds = {
    'work_sessions': ("contact_id || ' ' || agent_id", dict(
        first_response,
        contact_count=1,
        timed_contact_count='case when handle_time is not null then 1 end',
        total_handle_time='handle_time',
        total_after_contact_time='after_contact_time',
        phone_count='case when hold_time is not null then 1 end',
        total_hold_time='hold_time',
    )),
    'replies': ('message_id', dict(first_response, contact_count=1)),
    'qa_internal': (sheet_row, dict(qa_internal_count=1, total_qa_internal_score='qa_score')),
    'qa_partner': (sheet_row, dict(qa_partner_count=1, total_qa_partner_score='qa_score')),
    'csat': (sheet_row, dict(
        csat_count=1, total_csat='csat_score', satisfied_count='case when is_satisfied then 1 else 0 end'
    )),
    'closes': ('conversation_id', dict(
        fcr_eligible_count='case when is_fcr_eligible then 1 end',
        fcr_count='case when is_fcr_eligible and is_fcr_success then 1 when is_fcr_eligible then 0 end',
        payment_count='nullif(payment_count, 0)',
        total_payment_amount='case when payment_count > 0 then payment_amount end',
    )),
} %}

with replies as (
    select *, case_id as conversation_id from {{ ref('fct_replies') }}
),

closes as (
    {{ credited_closes('is_fcr_eligible or payment_count > 0') }}
),

records as (
    {% for kind, (id, filled) in kinds.items() %}
        select
            '{{ kind }}' as record_kind,
            {{ id }} as record_id,
            kpi_date,
            eid,
            channel,
            {% for measure in additive_measures() %}
                cast({{ filled.get(measure, 'null') }} as decimal(18, 6)) as {{ measure }},
            {% endfor %}
            {{ 'inbox_id' if kind == 'work_sessions' else 'null' }} as own_inbox_id,
            conversation_id
        from {{ kind if kind in ['replies', 'closes'] else ref('fct_' ~ kind) }}
        {% if not loop.last %}union all{% endif %}
    {% endfor %}
)

select
    records.record_kind,
    records.record_id,
    records.kpi_date,
    records.eid,
    records.channel,
    coalesce(
        case when records.record_kind = 'work_sessions' then records.own_inbox_id else links.inbox_id end,
        {{ unassigned() }}
    ) as inbox_id,
    coalesce(links.topic_id, {{ untagged() }}) as topic_id,
    {% for measure in additive_measures() %}
        records.{{ measure }},
    {% endfor %}
    {% for measure, value in squared_measures().items() %}
        {{ as_wide_measure('power(' ~ value ~ ', 2)') }} as {{ measure }},
    {% endfor %}
    coalesce(links.topic_count, 1) as topic_count,
    coalesce(links.is_first_topic, true) as is_first_topic,
    coalesce(links.is_first_of_parent, true) as is_first_of_parent
from records
left join {{ ref('fct_topic_links') }} as links on records.conversation_id = links.conversation_id
