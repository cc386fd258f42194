{# The standard KPI columns by these keys, which start with the day and the agent. #}
{% macro agent_totals(keys) -%}
    {%- set key = keys | join(', ') -%}
    with measured as (
        select
            {{ key }},
            count(contacts) as contact_count,
            {{ handle_time_measures() }},
            {{ count_total_average('hold_time', 'phone_count', 'total_hold_time', 'avg_hold_time') }},
            {{ count_total_average(
                'first_response', 'first_response_count', 'total_first_response_time', 'avg_first_response_time'
            ) }},
            {{ qa_measures() }},
            {{ csat_measures() }},
            {{ fcr_measures() }},
            sum(payments) as payment_count,
            {{ as_measure('sum(payment_amount)') }} as total_payment_amount,
            {{ ratio('sum(payment_amount)', 'sum(payments)') }} as avg_payment_amount
        from {{ ref('int_metric_records') }}
        group by {{ key }}
    ),

    sessions as (
        select
            work.*,
            tagged.conversation_id is null as is_untagged,
            cases.feed is not null as is_case_work
        from {{ ref('int_work_sessions') }} as work
        left join (select distinct conversation_id from {{ ref('int_active_topics') }}) as tagged
            on work.conversation_id = tagged.conversation_id
        left join {{ ref('int_capabilities') }} as cases on work.feed = cases.feed and cases.capability = 'cases'
        where work.exclusion_reason is null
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
    )

    select
        {%- for column in keys %}
        measured.{{ column }},
        {%- endfor %}
        measured.contact_count,
        coalesce(worked.conversation_count, 0) as conversation_count,
        coalesce(customers.customer_count, 0) as unique_customer_count,
        coalesce(worked.untagged_contact_count, 0) as untagged_contact_count,
        measured.* exclude (
            {{ key }}, contact_count, fcr_eligible_count, fcr_count, fcr_rate, payment_count, total_payment_amount,
            avg_payment_amount
        ),
        {{ count_if_knowable('closes', 'measured', 'fcr_eligible_count') }},
        {{ count_if_knowable('closes', 'measured', 'fcr_count') }},
        measured.fcr_rate,
        {{ count_if_knowable('chats', 'worked', 'chat_count') }},
        {{ count_if_knowable('ivr', 'worked', 'ivr_entry_count') }},
        {{ count_if_knowable('closes', 'measured', 'payment_count') }},
        measured.total_payment_amount,
        measured.avg_payment_amount,
        {{ count_if_knowable('cases', 'worked', 'no_case_reply_count') }},
        {{ count_if_knowable('cases', 'topics', 'topic_count') }},
        {{ count_if_knowable('article_links', 'worked', 'article_links_sent') }},
        {{ agent_description() }}
    from measured
    cross join knowable
    inner join {{ ref('int_agent_descriptions') }} as agents
        on measured.eid = agents.eid and measured.kpi_date between agents.from_date and agents.to_date
    {%- for counts in ['worked', 'customers', 'topics'] %}
    left join {{ counts }}
        on {% for column in keys %}measured.{{ column }} = {{ counts }}.{{ column }}{{ ' and ' if not loop.last }}{% endfor %}
    {%- endfor %}
{%- endmacro %}

{# What the client's sources cannot tell is null, never 0. #}
{% macro count_if_knowable(capability, table, count) -%}
    cast(case when knowable.has_{{ capability }} then coalesce({{ table }}.{{ count }}, 0) end as bigint) as {{ count }}
{%- endmacro %}
