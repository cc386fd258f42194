{# Written by `make format`. Do not edit. #}

{% macro declared_feeds() %}{{ return({
    "agents": {"folder": "gladly", "is_snapshot": true, "time_anchor": none},
    "cases": {"folder": "sprout", "is_snapshot": false, "time_anchor": "created_time"},
    "contact_timestamps": {"folder": "gladly", "is_snapshot": false, "time_anchor": "timestamp"},
    "conversation_timestamps": {"folder": "gladly", "is_snapshot": false, "time_anchor": "timestamp"},
    "conversations": {"folder": "gladly", "is_snapshot": false, "time_anchor": "created_at"},
    "csat": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "inbox_glossary": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "inboxes": {"folder": "gladly", "is_snapshot": true, "time_anchor": none},
    "messages": {"folder": "sprout", "is_snapshot": false, "time_anchor": "created_time"},
    "qa": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "qa_partner": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "tags": {"folder": "sprout", "is_snapshot": true, "time_anchor": none},
    "targets": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "topics": {"folder": "gladly", "is_snapshot": true, "time_anchor": none},
    "users": {"folder": "sprout", "is_snapshot": true, "time_anchor": none},
    "work_sessions": {"folder": "gladly", "is_snapshot": false, "time_anchor": "contact_session_ended_at"},
}) }}{% endmacro %}

{% macro declared_staging() %}{{ return({
}) }}{% endmacro %}

{% macro declared_link_patterns() %}{{ return({
    "conversation": "/conversation/([^/?# \t\r\n\u00a0]+)",
    "customer": "/customer/([^/?# \t\r\n\u00a0]+)",
    "item": "/item/([^/?# \t\r\n\u00a0]+)",
}) }}{% endmacro %}
