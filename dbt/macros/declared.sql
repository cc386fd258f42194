{# Written by `make format`. Do not edit. #}

{% macro declared_feeds() %}{{ return({
    "adjustments": {"folder": "sheets", "is_snapshot": true, "time_anchor": none},
    "agent_durations": {"folder": "gladly", "is_snapshot": false, "time_anchor": "start_time"},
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
    "answers": ["stg_sheets__answers"],
    "capabilities": ["stg_contact_log__capabilities", "stg_gladly__capabilities", "stg_sprout__capabilities"],
    "conversation_events": ["stg_contact_log__conversation_events", "stg_gladly__conversation_events", "stg_sprout__conversation_events"],
    "conversations": ["stg_gladly__conversations", "stg_sprout__conversations"],
    "feed_steps": ["stg_contact_log__feed_steps", "stg_gladly__feed_steps", "stg_sheets__feed_steps", "stg_sprout__feed_steps"],
    "join_rates": ["stg_gladly__join_rates", "stg_sprout__join_rates"],
    "link_targets": ["stg_contact_log__link_targets", "stg_gladly__link_targets", "stg_sprout__link_targets"],
    "listed_rows": ["stg_gladly__listed_rows", "stg_sheets__listed_rows", "stg_sprout__listed_rows"],
    "merges": ["stg_gladly__merges"],
    "outranked_versions": ["stg_contact_log__outranked_versions", "stg_gladly__outranked_versions"],
    "participants": ["stg_sprout__participants"],
    "queued_contacts": ["stg_contact_log__queued_contacts", "stg_gladly__queued_contacts", "stg_sprout__queued_contacts"],
    "scores": ["stg_sheets__scores"],
    "silver_counts": ["stg_contact_log__silver_counts", "stg_gladly__silver_counts", "stg_sheets__silver_counts", "stg_sprout__silver_counts", "stg_time_log__silver_counts"],
    "time_spans": ["stg_gladly__time_spans", "stg_time_log__time_spans"],
    "topics": ["stg_contact_log__topics", "stg_gladly__topics", "stg_sprout__topics"],
    "undocumented_values": ["stg_contact_log__undocumented_values", "stg_gladly__undocumented_values", "stg_sprout__undocumented_values"],
    "unknown_days": ["stg_gladly__unknown_days"],
    "work_sessions": ["stg_contact_log__work_sessions", "stg_gladly__work_sessions", "stg_sprout__work_sessions"],
}) }}{% endmacro %}

{% macro declared_link_patterns() %}{{ return({
    "conversation": "/conversation/([^/?# \t\r\n\u00a0]+)",
    "customer": "/customer/([^/?# \t\r\n\u00a0]+)",
    "item": "/item/([^/?# \t\r\n\u00a0]+)",
}) }}{% endmacro %}
