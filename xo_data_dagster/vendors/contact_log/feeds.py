"""What a contact log can hold. Its default headers are these columns' names."""

from functools import partial

from xo_data_dagster.readers.feed import Column, Feed, Role

OUTCOMES = ("answered", "abandoned", "unanswered", "waiting", "ignored")
_optional = partial(Column, is_required=False)

# Each of a client's logs is this feed under its own name.
CONTACT_LOGS = Feed(
    "contact_log",
    "contact_logs",
    "Exports from a phone system or help desk: one record per contact, or per contact and agent.",
    (
        Column("contact_id", "The contact.", role=Role.RELATED_ID),
        Column("queued_at", "When it joined the queue.", "instant"),
        _optional("outcome", f"One of {', '.join(OUTCOMES)}.", "keyword"),
        _optional("agent", "Who handled it: an account, an email, an EID or a full name.", role=Role.AGENT_ID),
        _optional("answered_at", "When it was answered.", "instant"),
        _optional("ended_at", "When it ended.", "instant"),
        _optional(
            "wait_time", "How long it waited, until it was answered or ended.", "duration", overrules="answered_at"
        ),
        _optional("handle_time", "This agent's handle time, with any hold.", "duration", overrules="talk_time"),
        _optional("talk_time", "This agent's handle time, less any hold.", "duration"),
        _optional("hold_time", "How long the customer was on hold.", "duration"),
        _optional("after_contact_time", "This agent's wrap-up time.", "duration"),
        _optional("conversation_id", "The ticket or case.", role=Role.RELATED_ID),
        _optional("channel", "The channel, in any known spelling.", "keyword"),
        _optional("direction", "Inbound or outbound.", "keyword"),
        _optional("queue", "The queue in which it waited.", role=Role.INBOX_ID),
        _optional("customer_id", "The customer.", role=Role.CUSTOMER_ID),
        _optional("topics", "Its topics' names, with the log's topic separator between them."),
    ),
    key=("contact_id", "agent"),
    time_anchor="queued_at",
    quiet_days=3,
    is_log=True,
)
