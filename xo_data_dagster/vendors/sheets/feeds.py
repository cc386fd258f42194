"""The sheets. People edit, sort and delete their rows, so each is read whole."""

from xo_data_dagster.readers.feed import Column, Feed, Role

_SCORED = (
    Column("Date", "The day it counts on.", "moment"),
    Column("Agent Email", "The agent, as on the roster.", "email"),
    Column("Channel", "The channel, in any known spelling. Without it, Unknown.", "keyword", is_required=False),
)
_ID = Column(
    "ID", "What tells versions of one record. Read only where `columns` names it.", is_required=False, is_opt_in=True
)
_EVALUATION = (
    *_SCORED,
    Column("Link", "A link to the conversation or item, or the conversation's id.", "link"),
    Column("Score", "0 to 100, unless the client's file sets a scale.", "percent"),
    Column("Auditor", "Who scored it.", is_required=False),
    _ID,
)

QA = Feed("gsheet", "qa", "XO's own quality evaluations.", _EVALUATION, quiet_days=7)
QA_PARTNER = Feed("gsheet", "qa_partner", "The partner's quality evaluations.", _EVALUATION, quiet_days=14)
CSAT = Feed(
    "gsheet",
    "csat",
    "Customers' answers to the satisfaction survey.",
    (
        *_SCORED,
        Column("Interaction ID", "A link, often to the customer alone, or a conversation's id.", "link"),
        Column("Score", "1 to 5, unless the client's file sets a scale.", "score"),
        Column("Comment", "What the customer wrote.", role=Role.CUSTOMERS_TEXT, is_required=False),
        _ID,
    ),
    quiet_days=7,
)
TARGETS = Feed(
    "gsheet",
    "targets",
    "The client's target for each metric, and the day it starts.",
    (
        Column("Metric", "A metric of dim_metric, such as aht or csat.", "keyword"),
        Column("Target", "Seconds or m:ss, a score, or a rate from 0 to 1.", "score"),
        Column("Start Date", "The first day it applies; blank for always.", "day"),
        Column("Channel", "The channel that it is for; blank for all.", "keyword", is_required=False),
        Column("Line Of Business", "The line of business that it is for; blank for all.", "keyword", is_required=False),
    ),
)
INBOX_GLOSSARY = Feed(
    "gsheet",
    "inbox_glossary",
    "The name and line of business of each inbox.",
    (
        Column("Inbox ID", "The inbox, or a contact log's queue.", role=Role.INBOX_ID),
        Column("Inbox Name", "Its name in reports."),
        Column("Line Of Business", "The line of business that it serves."),
        Column("Staffed By", "XO if the inbox is ours, and anything else if it is not.", "keyword", is_required=False),
    ),
)
ADJUSTMENTS = Feed(
    "gsheet",
    "adjustments",
    "Decisions on disputed evaluations and surveys, each with its reason and approver.",
    (
        Column("Feed", "The sheet that holds the record: qa, qa_partner or csat.", "keyword"),
        Column("Record", "The record's id, or its link.", "link"),
        Column("Action", "exclude, rescore or reassign.", "keyword"),
        Column("Value", "The new score, or the new agent.", may_be_score=True),
        Column("Reason", "Why. It may quote the customer.", role=Role.CUSTOMERS_TEXT),
        Column("Approver", "Who approved it."),
        Column("Approved On", "The day on which they did.", "moment"),
        Column("Agent Email", "The record's agent, to narrow the match.", "email", is_required=False),
        Column("Date", "The record's day, to narrow the match.", "moment", is_required=False),
    ),
)
ROSTER = Feed(
    "gsheet",
    "roster",
    "Who works for which client, and when: one row per assignment.",
    (
        Column("EID", "The person's employee id."),
        Column("Full Name", "Their name."),
        Column("Email", "The address by which sheets name them.", "email"),
        Column("Client", "The client's code or name."),
        Column("Agent ID", "Their account in that client's help desk."),
        Column("Other Emails", "Their other addresses, separated by commas or semicolons.", "email", is_required=False),
        Column("Team Lead", "Their team lead.", is_required=False),
        Column("Team Lead Email", "The address with which that lead signs in to reports.", "email", is_required=False),
        Column("Site", "Where they work.", is_required=False),
        Column("Start Date", "The assignment's first day; blank for open-ended.", "day", is_required=False),
        Column("End Date", "Its last day; blank for open-ended.", "day", is_required=False),
    ),
)

# Every sheet declared above but the roster, which belongs to no client.
CLIENT_SHEETS = tuple(feed for feed in list(globals().values()) if isinstance(feed, Feed) and feed is not ROSTER)
