"""The four reports that every client needs, the one for hours, and the three lists that only the API gives."""

from xo_data_dagster.readers.feed import Column, Feed, Role

_ZONE = Column("Timezone Filter", "The zone of any time that has no offset.", is_required=False)
_EVENT = (
    Column("Timestamp", "When the event was recorded.", "instant"),
    Column("Event Type", "What happened.", "keyword"),
    Column("Initiator Type", "AGENT, AUTOMATION, CUSTOMER and so on.", "keyword", Role.ACTOR_KIND),
    Column("Initiator ID", "Who did it; an agent's id only for AGENT.", role=Role.AGENT_ID),
)

WORK_SESSIONS = Feed(
    "gladly",
    "work_sessions",
    "Gladly's work sessions: one record per contact and agent.",
    (
        Column("contact_session_id", "The contact.", role=Role.RELATED_ID),
        Column(
            "agent_id", "The agent's Gladly account; blank if none handled it, or while it is open.", role=Role.AGENT_ID
        ),
        Column("customer_id", "The customer, before any merge.", role=Role.CUSTOMER_ID),
        Column("conversation_id", "The conversation, before any merge.", role=Role.RELATED_ID),
        Column("inbox_id", "The inbox in which the contact was queued.", role=Role.INBOX_ID, is_dispensable=True),
        Column("channel", "Gladly's name for the channel.", "keyword"),
        Column("direction", "INBOUND or OUTBOUND.", "keyword", is_dispensable=True),
        Column("status", "ANSWERED, UNANSWERED, ABANDONED or UNKNOWN.", "keyword", is_dispensable=True),
        Column("contact_session_created_at", "When the contact began.", "instant", is_dispensable=True),
        Column("agent_accepted_at", "When this agent accepted it.", "instant", is_dispensable=True),
        Column("sla_fulfilled_at", "When it got its first response.", "instant", is_dispensable=True),
        Column("contact_session_ended_at", "When it ended; blank while it is open.", "instant"),
        Column("within_sla", "Whether it met the target that is set in Gladly.", "keyword", is_required=False),
        Column("work_session_handle_time_sec", "This agent's handle time, in seconds.", "number"),
        Column(
            "work_session_after_contact_time_sec",
            "This agent's wrap-up time, in seconds.",
            "number",
            is_dispensable=True,
        ),
        _ZONE,
    ),
    key=("contact_session_id", "agent_id"),
    time_anchor="contact_session_ended_at",
    quiet_days=3,
)

CONVERSATIONS = Feed(
    "gladly",
    "conversations",
    "Gladly's conversation export: one record per conversation, restated as it changes.",
    (
        Column("Conversation ID", "The conversation.", role=Role.RELATED_ID),
        Column("Customer ID", "The customer, before any merge.", role=Role.CUSTOMER_ID),
        Column("Created At", "When the conversation began.", "instant"),
        Column("Status", "OPEN, WAITING, CLOSED or MERGED.", "keyword"),
        Column("Last Closed At", "When it was last closed.", "instant"),
        Column("Initiator Agent ID - Last Closed", "The agent who last closed it.", role=Role.AGENT_ID),
        Column("Last Channel", "The channel of its last contact.", "keyword", is_dispensable=True),
        Column(
            "Is FCR Eligible", "Whether Gladly counts it towards first-contact resolution.", "flag", is_dispensable=True
        ),
        Column("Is FCR Success", "Whether Gladly holds it resolved at the first contact.", "flag", is_dispensable=True),
        Column("Times Closed", "How often it was closed.", "count", is_dispensable=True),
        Column("Times Reopened", "How often it was reopened.", "count", is_dispensable=True),
        Column("Payment Requests - Completed", "How many payments were completed.", "count", is_dispensable=True),
        Column("Payment Amount - Completed USD", "Their sum, in dollars.", "number", is_dispensable=True),
        _ZONE,
    ),
    key=("conversation_id",),
    time_anchor="created_at",
    quiet_days=3,
    is_dispensable=True,
)

CONVERSATION_TIMESTAMPS = Feed(
    "gladly",
    "conversation_timestamps",
    "Gladly's conversation events: closes, reopenings, topics and merges.",
    (
        *_EVENT,
        Column("Conversation ID", "The conversation; on a merge, the one that survives.", role=Role.RELATED_ID),
        Column("Customer ID", "The customer; on a merge, the one that survives.", role=Role.CUSTOMER_ID),
        Column("Topic ID", "The topic added or removed."),
        Column("Topic Name", "That topic's name when the report was made.", is_dispensable=True),
        Column("Merged Customer ID", "The customer that a merge absorbed.", role=Role.MERGED_CUSTOMER_ID),
        Column("Merged Conversation ID", "The conversation that a merge absorbed.", role=Role.RELATED_ID),
        _ZONE,
    ),
    key=(
        "timestamp",
        "event_type",
        "conversation_id",
        "customer_id",
        "initiator_id",
        "topic_id",
        "merged_customer_id",
        "merged_conversation_id",
    ),
    time_anchor="timestamp",
    quiet_days=3,
    is_dispensable=True,
)

CONTACT_TIMESTAMPS = Feed(
    "gladly",
    "contact_timestamps",
    "Gladly's contact events, for holds and IVR selections.",
    (
        *_EVENT,
        Column("Contact ID", "The contact.", role=Role.RELATED_ID),
        Column("Final IVR Selection", "The caller's last menu choice.", is_required=False),
        _ZONE,
    ),
    key=("timestamp", "event_type", "contact_id", "initiator_id"),
    time_anchor="timestamp",
    quiet_days=3,
    is_dispensable=True,
)

REPORTS = (WORK_SESSIONS, CONVERSATIONS, CONVERSATION_TIMESTAMPS, CONTACT_TIMESTAMPS)

AGENT_DURATIONS = Feed(
    "gladly",
    "agent_durations",
    "Gladly's agent durations: one record per unbroken span of an agent's time in one status.",
    (
        Column("Agent ID", "The agent's Gladly account.", role=Role.AGENT_ID),
        Column("Start time", "When the span began.", "instant"),
        Column("End time", "When it ended; blank while it is open.", "instant"),
        Column("Type", "ACTIVE or AWAY.", "keyword"),
        Column("Context", "The status, which can change until the span ends; IDLE if none was chosen."),
        _ZONE,
    ),
    key=("agent_id", "start_time"),
    time_anchor="start_time",
    quiet_days=3,
    is_extra=True,
)

AGENTS = Feed(
    "gladly",
    "agents",
    "Gladly's agents, the client's own included.",
    (
        Column("id", "The agent's account."),
        Column("name", "Their name."),
        Column("emailAddress", "Their login.", "email"),
    ),
    is_dispensable=True,
)
TOPICS = Feed(
    "gladly",
    "topics",
    "Gladly's topics, under today's names.",
    (
        Column("id", "The topic."),
        Column("name", "Its name."),
        Column("parentId", "The topic above it.", is_required=False),
    ),
    is_dispensable=True,
)
INBOXES = Feed(
    "gladly",
    "inboxes",
    "Gladly's inboxes.",
    (Column("id", "The inbox."), Column("name", "Its name.")),
    is_dispensable=True,
)

LISTS = (AGENTS, TOPICS, INBOXES)
