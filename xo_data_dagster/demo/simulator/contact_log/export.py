"""The calls as the phone system exports them, and the mapping that reads that export."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from xo_data_dagster.demo.simulator.clock import SECOND
from xo_data_dagster.demo.simulator.contact_log.world import Call, Ending

HEADER = (
    *("Call ID", "Date", "Time", "Call Type", "Skill", "Account No", "Agent Login", "Result"),
    *("Queue Wait", "Talk", "Hold", "Wrap-up", "Ticket", "Wrap Codes", "Trunk"),
)
_RESULTS = {
    Ending.COMPLETED: "Completed",
    Ending.TRANSFERRED: "Transferred",
    Ending.HUNG_UP: "Caller Hung Up",
    Ending.VOICEMAIL: "To Voicemail",
    Ending.TEST: "Test Call",
}
MAPPING: dict[str, Any] = {
    "columns": {
        "contact_id": "Call ID",
        "queued_at": ["Date", "Time"],
        "direction": "Call Type",
        "queue": "Skill",
        "customer_id": "Account No",
        "agent": "Agent Login",
        "outcome": "Result",
        "wait_time": "Queue Wait",
        "talk_time": "Talk",
        "hold_time": "Hold",
        "after_contact_time": "Wrap-up",
        "conversation_id": "Ticket",
        "topics": "Wrap Codes",
    },
    "constants": {"channel": "Phone"},
    "values": {
        "outcome": {
            "Completed": "answered",
            "Transferred": "answered",
            "Caller Hung Up": "abandoned",
            "To Voicemail": "unanswered",
            "Test Call": "ignored",
        },
        "direction": {"Incoming": "inbound", "Outgoing": "outbound"},
    },
    "date_order": "month_first",
    "topic_separator": ";",
}


def rows(call: Call, timezone: str) -> Iterator[tuple[str, ...]]:
    """One for each leg, so a transferred call has two."""
    for leg in call.legs:
        yield (
            str(call.number),
            *date_and_time(leg.queued_at, timezone),
            "Incoming" if call.is_inbound else "Outgoing",
            leg.queue,
            str(call.account or ""),
            leg.agent.email if leg.agent else "",
            _RESULTS[leg.ending],
            _duration(leg.wait),
            *(_duration(seconds) if leg.agent else "" for seconds in (leg.talk, leg.hold, leg.wrap_up)),
            str(call.ticket.number) if call.ticket else "",
            "; ".join(call.ticket.topics) if call.ticket else "",
            f"SIP-{call.number % 4 + 1}",
        )


def date_and_time(instant: int, timezone: str) -> tuple[str, str]:
    local = datetime.fromtimestamp(instant // SECOND, ZoneInfo(timezone))
    return f"{local:%m/%d/%Y}", f"{local.hour % 12 or 12}:{local:%M:%S} {'AM' if local.hour < 12 else 'PM'}"


def ticket_link(client: str, number: int) -> str:
    return f"https://desk.{client}.example/tickets/{number}"


def _duration(seconds: int) -> str:
    return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
