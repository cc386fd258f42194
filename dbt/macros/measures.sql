{# Each measure is defined once, here, for every aggregate that has it. They read columns by name. #}

{% macro agent_description(table='agents') -%}
    {{ table }}.agent_id,
    {{ table }}.agent_email,
    {{ table }}.agent_full_name,
    {{ table }}.team_lead,
    {{ table }}.site
{%- endmacro %}


{# Over nothing, the count is 0 and the total and average are null. #}
{% macro count_total_average(value, count, total, average) -%}
    count({{ value }}) as {{ count }},
    {{ as_measure('sum(' ~ value ~ ')') }} as {{ total }},
    {{ ratio('sum(' ~ value ~ ')', 'count(' ~ value ~ ')') }} as {{ average }}
{%- endmacro %}


{% macro handle_time_measures() -%}
    {{ count_total_average('handle_time', 'timed_contact_count', 'total_handle_time', 'avg_handle_time') }},
    {{ as_measure('sum(after_contact_time)') }} as total_after_contact_time,
    {{ ratio('sum(handle_time) + sum(after_contact_time)', 'count(handle_time)') }} as avg_aht
{%- endmacro %}


{% macro qa_measures() -%}
    {{ count_total_average('qa_score', 'qa_count', 'total_qa_score', 'avg_qa_score') }}
{%- endmacro %}


{% macro csat_measures() -%}
    {{ count_total_average('csat_score', 'csat_count', 'total_csat', 'avg_csat') }},
    {{ count_where('is_satisfied') }} as satisfied_count
{%- endmacro %}


{# A count that is null where the flag says that the client's sources cannot give it. #}
{% macro if_knowable(flag, count) -%}
    cast(case when {{ count_where(flag) }} > 0 then {{ count }} end as bigint)
{%- endmacro %}


{% macro fcr_measures(flag='true') -%}
    {%- set eligible, resolved = count_where('is_fcr_eligible'), count_where('is_fcr_eligible and is_fcr_success') -%}
    {{ if_knowable(flag, eligible) }} as fcr_eligible_count,
    {{ if_knowable(flag, resolved) }} as fcr_count,
    {{ ratio(resolved, eligible) }} as fcr_rate
{%- endmacro %}


{# The standard KPI columns, over int_agent_activity. #}
{% macro agent_measures() -%}
    {%- set payments = 'sum(payment_count)' -%}
    {%- set amount = 'case when ' ~ payments ~ ' > 0 then sum(payment_amount) end' -%}
    count(contact_id) as contact_count,
    count(distinct conversation_id) as conversation_count,
    count(distinct customer_id) as unique_customer_count,
    {{ count_where('is_untagged') }} as untagged_contact_count,
    {{ handle_time_measures() }},
    {{ count_total_average('hold_time', 'phone_count', 'total_hold_time', 'avg_hold_time') }},
    {{ count_total_average(
        'first_response_time', 'first_response_count', 'total_first_response_time', 'avg_first_response_time'
    ) }},
    {{ qa_measures() }},
    {{ csat_measures() }},
    {{ fcr_measures('has_gladly') }},
    {{ if_knowable('has_gladly', count_where("contact_id is not null and channel = 'Chat'")) }} as chat_count,
    {{ if_knowable('is_ivr_reported', 'count(ivr_selection)') }} as ivr_entry_count,
    {{ if_knowable('has_gladly', 'coalesce(' ~ payments ~ ', 0)') }} as payment_count,
    {{ as_measure(amount) }} as total_payment_amount,
    {{ ratio(amount, payments) }} as avg_payment_amount,
    {{ if_knowable('has_sprout', count_where('has_no_case')) }} as no_case_reply_count,
    {{ if_knowable('has_sprout', 'count(distinct tag_id)') }} as topic_count,
    {{ if_knowable('has_article_hosts', 'coalesce(sum(article_link_count), 0)') }} as article_links_sent
{%- endmacro %}
