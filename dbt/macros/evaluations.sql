{# The rows of these sheets as a metric's records, each with the conversation that `linked` found for it. #}
{% macro scored_records(feeds, linked) -%}
    select
        typed.*,
        typed.agent_email as agent_as_given,
        cast(null as varchar) as inbox_id,
        typed.link_customer_id as customer_id,
        coalesce(linked.conversation_id, typed.link_conversation_id) as conversation_id,
        typed.link_item_id as item_id
    from {{ ref('int_scored_rows') }} as typed
    left join {{ linked }} as linked
        on
            typed.feed = linked.feed
            and typed.kpi_date = linked.kpi_date
            and typed.source_file = linked.source_file
            and typed.source_row = linked.source_row
    where typed.feed in ('{{ feeds | join("', '") }}')
{%- endmacro %}

{# The two QA facts differ only in their sheet. #}
{% macro evaluations(feed) -%}
    select
        source_file,
        source_row,
        kpi_date,
        eid,
        channel,
        score as qa_score,
        link_customer_id as qa_customer_id,
        link_conversation_id as qa_conversation_id,
        link_item_id as qa_item_id,
        conversation_id,
        record_id,
        is_auto_fail,
        score_before_auto_fail,
        raw_score,
        raw_eid,
        is_adjusted
    from {{ ref('int_linked_scores') }}
    where feed = '{{ feed }}'
{%- endmacro %}
