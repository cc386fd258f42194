{# The standard KPI columns by these keys, which start with the day and the agent. #}
{% macro agent_totals(keys) -%}
    {%- set key = keys | join(', ') -%}
    with measured as (
        select
            {{ key }},
            count(contacts) as contact_count,
            {{ handle_time_measures() }},
            case when count(hold_time) > 0 or count(unknown_date) = 0 then count(hold_time) end as phone_count,
            {{ as_measure('sum(hold_time)') }} as total_hold_time,
            {{ ratio('sum(hold_time)', 'count(hold_time)') }} as avg_hold_time,
            {{ count_total_average(
                'first_response', 'first_response_count', 'total_first_response_time', 'avg_first_response_time'
            ) }},
            {{ qa_measures() }},
            {{ csat_measures() }},
            {{ fcr_measures() }},
            sum(payments) as payment_count,
            {{ as_measure('sum(payment_amount)') }} as total_payment_amount,
            {{ ratio('sum(payment_amount)', 'sum(payments)') }} as avg_payment_amount
        from {{ ref('int_metric_records') }} as records
        left join (
            select distinct kpi_date as unknown_date from {{ ref('int_unknown_days') }} where capability = 'holds'
        ) as days_without_holds on records.kpi_date = days_without_holds.unknown_date
        group by {{ key }}
    ),

    sessions as {{ read_afresh() }} (
        select
            work.*,
            tagged.conversation_id is null as is_untagged,
            cases.feed is not null as is_case_work
        from {{ ref('int_work_sessions') }} as work
        left join (select distinct conversation_id from {{ ref('int_active_topics') }}) as tagged
            on work.conversation_id = tagged.conversation_id
        left join {{ ref('int_capabilities') }} as cases on work.feed = cases.feed and cases.capability = 'cases'
        where work.exclusion_reason is null and {{ on_changed_days() or 'true' }}
    ),

    worked as (
        select
            {{ key }},
            count(distinct conversation_id) as conversation_count,
            {{ count_where('is_untagged') }} as untagged_contact_count,
            {{ count_where("channel = 'Chat'") }} as chat_count,
            count(ivr_selection) as ivr_entry_count,
            {{ count_where('is_case_work and conversation_id is null') }} as no_case_reply_count,
            sum(article_link_count) as article_links_sent
        from sessions
        group by {{ key }}
    ),

    {#- A case can have several customers and topics. #}
    customers as (
        select {{ key }}, count(distinct coalesce(participants.customer_id, sessions.customer_id)) as customer_count
        from sessions
        left join {{ ref('int_participants') }} as participants on sessions.conversation_id = participants.conversation_id
        group by {{ key }}
    ),

    topics as (
        select {{ key }}, count(distinct active.topic_id) as topic_count
        from sessions
        inner join {{ ref('int_active_topics') }} as active on sessions.conversation_id = active.conversation_id
        where sessions.is_case_work
        group by {{ key }}
    ),

    knowable as (
        select
            {%- for capability in ['closes', 'chats', 'ivr', 'cases', 'article_links'] %}
            {{ can_know(capability) }} as has_{{ capability }}{{ ',' if not loop.last }}
            {%- endfor %}
    ),

    unknown_days as (
        select
            {%- for capability in ['fcr', 'payments', 'ivr', 'topics'] %}
            {{ count_where("capability = '" ~ capability ~ "'") }} > 0 as lacks_{{ capability }},
            {%- endfor %}
            kpi_date
        from {{ ref('int_unknown_days') }}
        group by kpi_date
    )

    select
        {%- for column in keys %}
        measured.{{ column }},
        {%- endfor %}
        measured.contact_count,
        coalesce(worked.conversation_count, 0) as conversation_count,
        coalesce(customers.customer_count, 0) as unique_customer_count,
        case when unknown_days.lacks_topics then null else coalesce(worked.untagged_contact_count, 0) end
            as untagged_contact_count,
        measured.* exclude (
            {{ key }}, contact_count, fcr_eligible_count, fcr_count, fcr_rate, payment_count, total_payment_amount,
            avg_payment_amount
        ),
        {{ count_if_knowable('closes', 'measured', 'fcr_eligible_count', unless='fcr') }},
        case when measured.fcr_eligible_count > 0 then measured.fcr_count else {{ zero_if_knowable('closes', 'fcr') }} end
            as fcr_count,
        measured.fcr_rate,
        {{ count_if_knowable('chats', 'worked', 'chat_count') }},
        {{ count_if_knowable('ivr', 'worked', 'ivr_entry_count', unless='ivr') }},
        {{ count_if_knowable('closes', 'measured', 'payment_count', unless='payments') }},
        measured.total_payment_amount,
        measured.avg_payment_amount,
        {{ count_if_knowable('cases', 'worked', 'no_case_reply_count') }},
        {{ count_if_knowable('cases', 'topics', 'topic_count') }},
        {{ count_if_knowable('article_links', 'worked', 'article_links_sent') }},
        {{ agent_description() }}
    from measured
    cross join knowable
    left join unknown_days on measured.kpi_date = unknown_days.kpi_date
    inner join {{ ref('int_agent_descriptions') }} as agents
        on measured.eid = agents.eid and measured.kpi_date between agents.from_date and agents.to_date
    {%- for counts in ['worked', 'customers', 'topics'] %}
    left join {{ counts }}
        on {% for column in keys %}measured.{{ column }} = {{ counts }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
    {%- endfor %}
{%- endmacro %}

{# What the client's sources cannot tell is null, never 0. #}
{% macro count_if_knowable(capability, table, count, unless=none) -%}
    cast(coalesce(
        case when knowable.has_{{ capability }} then nullif({{ table }}.{{ count }}, 0) end,
        {{ zero_if_knowable(capability, unless) }}
    ) as bigint) as {{ count }}
{%- endmacro %}

{# `unless` is a capability of int_unknown_days. #}
{% macro zero_if_knowable(capability, unless) -%}
    case
        {%- if unless %} when unknown_days.lacks_{{ unless }} then null{% endif %}
        when knowable.has_{{ capability }} then 0
    end
{%- endmacro %}
