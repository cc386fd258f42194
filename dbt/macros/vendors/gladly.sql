{# What versions of one work session share. A row that lacks its contact, or whose agent is no id, stands alone. #}
{% macro work_session_key() %}
    {{ return([
        'case when agent_id_text is null then coalesce(contact_session_id, record_hash) else record_hash end',
        'agent_id',
    ]) }}
{% endmacro %}
