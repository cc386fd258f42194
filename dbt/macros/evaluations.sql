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
        conversation_id
    from {{ ref('int_linked_scores') }}
    where feed = '{{ feed }}'
{%- endmacro %}
