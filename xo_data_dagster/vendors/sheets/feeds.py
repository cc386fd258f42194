"""The sheets. People edit, sort and delete their rows, so each is read whole."""

from xo_data_dagster.readers.feed import Column, Feed

_SCORED = (
    Column("Date", "The day it counts on.", "date"),
    Column("Agent Email", "The agent, as on the roster."),
    Column("Channel", "The channel, in any known spelling."),
)
_EVALUATION = (
    *_SCORED,
    Column("Link", "A Gladly link to the conversation or item.", "link"),
    Column("Score", "0 to 100, unless the client's file sets a scale.", "percent"),
    Column("Auditor", "Who scored it.", is_required=False),
)

QA = Feed("gsheet", "qa", "XO's own quality evaluations.", _EVALUATION)
QA_PARTNER = Feed("gsheet", "qa_partner", "The partner's quality evaluations.", _EVALUATION)
CSAT = Feed(
    "gsheet",
    "csat",
    "Customers' answers to the satisfaction survey.",
    (
        *_SCORED,
        Column("Interaction ID", "A Gladly link, often to the customer alone.", "link"),
        Column("Score", "1 to 5, unless the client's file sets a scale.", "number"),
        Column("Comment", "What the customer wrote.", is_required=False),
    ),
)
TARGETS = Feed(
    "gsheet",
    "targets",
    "The client's target for each metric, and the day it starts.",
    (
        Column("Metric", "aht, qa, qa_internal, qa_partner, csat, satisfied or fcr."),
        Column("Target", "Seconds, a score, or a rate from 0 to 1.", "number"),
        Column("Start Date", "The first day it applies; blank for always.", "date"),
        Column("Channel", "The channel that it is for; blank for all.", is_required=False),
        Column("Line Of Business", "The line of business that it is for; blank for all.", is_required=False),
    ),
)
INBOX_GLOSSARY = Feed(
    "gsheet",
    "inbox_glossary",
    "The name and line of business of each inbox.",
    (
        Column("Inbox ID", "The inbox in Gladly."),
        Column("Inbox Name", "Its name in reports."),
        Column("Line Of Business", "The line of business that it serves."),
    ),
)
ROSTER = Feed(
    "gsheet",
    "roster",
    "Who works for which client, and when: one row per assignment.",
    (
        Column("EID", "The person's employee id."),
        Column("Full Name", "Their name."),
        Column("Email", "The address by which sheets name them."),
        Column("Client", "The client's code or name."),
        Column("Agent ID", "Their account in that client's help desk."),
        Column("Team Lead", "Their team lead.", is_required=False),
        Column("Site", "Where they work.", is_required=False),
        Column("Start Date", "The assignment's first day; blank for open-ended.", "date", is_required=False),
        Column("End Date", "Its last day; blank for open-ended.", "date", is_required=False),
    ),
)

CLIENT_SHEETS = (QA, QA_PARTNER, CSAT, TARGETS, INBOX_GLOSSARY)
