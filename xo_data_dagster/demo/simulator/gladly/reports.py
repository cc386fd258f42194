"""The reports' columns, and how Gladly prints a value."""

from functools import lru_cache
from time import gmtime, strftime
from typing import NamedTuple

from xo_data_dagster.demo.simulator.clock import HOUR, MINUTE, SECOND

WORK_SESSIONS = "work_sessions"
CONVERSATIONS = "conversations"
CONVERSATION_TIMESTAMPS = "conversation_timestamps"
CONTACT_TIMESTAMPS = "contact_timestamps"

_HEADER_LINES = {
    WORK_SESSIONS: (
        "id,contact_session_id,contact_session_created_at,customer_id,conversation_id,inbox_id,channel,direction,"
        "agent_accepted_at,contact_session_routed_at,agent_id,sla_fulfilled_at,contact_session_ended_at,status,"
        "within_sla,work_session_handle_time_sec,work_session_after_contact_time_sec,work_session_unknown_time_sec,"
        "accepted_inbox_id"
    ),
    # The real export has 55 columns.
    CONVERSATIONS: (
        "Timezone Filter,Created At,Conversation ID,Customer ID,Conversation Link,Status,First Closed At,"
        "Last Closed At,Initiator Agent ID - Last Closed,Topics,First Channel,Last Channel,"
        "Conversation Handle Time in seconds,Is FCR Eligible,Is FCR Success,Merged Conversations,Count of Contacts,"
        "Times Closed,Times Reopened,Payment Requests - Completed,Payment Amount - Completed USD,"
        "Payment Amount - Declined USD"
    ),
    CONVERSATION_TIMESTAMPS: (
        "Timezone Filter,Timestamp,Event Type,Conversation ID,Customer ID,Initiator Type,Initiator ID,"
        "Initiator Agent Name,Assigned Inbox ID,Assigned Inbox Name,Assigned Agent ID,Assigned Agent Name,Topic ID,"
        "Topic Name,Newly Assigned Inbox ID,Newly Assigned Inbox Name,Newly Assigned Agent ID,"
        "Newly Assigned Agent Name,Assignment Update Reason,Merged Customer ID,Merged Conversation ID"
    ),
    CONTACT_TIMESTAMPS: (
        "Timezone Filter,Timestamp,Event Type,Contact ID,Conversation ID,Customer ID,Channel,Initiator Type,"
        "Initiator ID,Initiator Agent Name,Assigned Inbox ID,Assigned Inbox Name,Assigned Agent ID,"
        "Assigned Agent Name,Final IVR Selection"
    ),
}
HEADERS = {report: tuple(line.split(",")) for report, line in _HEADER_LINES.items()}


class ReportRow(NamedTuple):
    report: str
    selected_at: int  # Gladly returns the row for the window that holds this instant
    cells: tuple[str, ...]


def timestamp(instant: int | None) -> str:
    if instant is None:
        return ""
    hour, rest = divmod(instant, HOUR)
    return f"{_hour_prefix(hour)}:{rest // MINUTE:02}:{rest % MINUTE // SECOND:02}.{rest % SECOND:03}Z"


@lru_cache(maxsize=1024)
def _hour_prefix(hour: int) -> str:
    return strftime("%Y-%m-%dT%H", gmtime(hour * 3600))


def seconds(duration: int | None) -> str:
    return "" if duration is None else f"{duration // SECOND}.{duration % SECOND:03}"


def flag(value: bool) -> str:
    return "true" if value else "false"


def customer_link(client: str, customer_id: str) -> str:
    return f"https://{client}.gladly.example/customer/{customer_id}"
