"""The world as people's spreadsheets show it."""

from collections.abc import Iterable, Iterator
from datetime import date

from xo_data_dagster.demo.simulator.catalog import Catalog
from xo_data_dagster.demo.simulator.contract import TARGETS
from xo_data_dagster.demo.simulator.gladly.reports import customer_link
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.world import Feedback, Link, Sheet, Slip

Row = tuple[str, ...]

_AUDIT_HEADER = ("Date", "Agent Email", "Channel", "Link", "Score", "Auditor")
FEEDBACK_HEADERS = {
    Sheet.QA: _AUDIT_HEADER,
    Sheet.QA_PARTNER: _AUDIT_HEADER,
    Sheet.CSAT: ("Date", "Agent Email", "Channel", "Interaction ID", "Score", "Comment"),
}
TARGETS_HEADER = ("Metric", "Target", "Start Date")
GLOSSARY_HEADER = ("Inbox ID", "Inbox Name", "Line Of Business")
ROSTER_HEADER = ("EID", "Full Name", "Email", "Client", "Agent ID", "Team Lead", "Site", "Start Date", "End Date")


def feedback_rows(client: str, feedback: Feedback) -> list[Row]:
    row = (
        _impossible_date(feedback.day) if feedback.slip is Slip.BAD_DATE else feedback.day.isoformat(),
        feedback.typed_email,
        feedback.typed_channel,
        _link(client, feedback),
        "n/a" if feedback.slip is Slip.BAD_SCORE else str(feedback.score),
        feedback.note,
    )
    return [row, row] if feedback.slip is Slip.ENTERED_TWICE else [row]


def _impossible_date(day: date) -> str:
    """The latest 30 February, so that even as text it is not in the future."""
    return f"{day.year if day.month > 2 else day.year - 1}-02-30"


def _link(client: str, feedback: Feedback) -> str:
    """Links hold the ids of the time, which a merge may since have absorbed."""
    contact = feedback.contact
    profile = customer_link(client, contact.ref.customer_id)
    return {
        Link.CUSTOMER: profile,
        Link.CONVERSATION: f"{profile}/conversation/{contact.ref.conversation_id}",
        Link.ITEM: f"{profile}/item/{contact.id}",
        Link.PROSE: "see ticket",
        Link.BLANK: "",
    }[feedback.link]


def target_rows(scenario: Scenario) -> list[Row]:
    """Set near the centre's averages, so that some agents meet them and some do not."""
    start = scenario.first_day.isoformat()
    return [
        ("aht", "500", start),
        ("qa", "90", start),
        ("csat", "4.2", start),
        ("fcr", "0.8", start),
        ("aht", "470", scenario.middle_day.isoformat()),
        *queue_target_rows(scenario),
    ]


def queue_target_rows(scenario: Scenario) -> list[Row]:
    return [(metric, target, str(scenario.first_day)) for metric, target in TARGETS if scenario.has_service_levels]


def glossary(scenario: Scenario, catalog: Catalog) -> tuple[Row, list[Row]]:
    """Its header and rows. The client's own agents only help out, so every queue is XO's to answer for."""
    staffed_by = {"Staffed By": "XO"} if scenario.has_service_levels else {}
    rows = [(inbox.id, inbox.name, inbox.line_of_business, *staffed_by.values()) for inbox in catalog.inboxes]
    return (*GLOSSARY_HEADER, *staffed_by), rows


def roster_rows(client: str, agents: Iterable[Agent]) -> Iterator[Row]:
    for agent in agents:
        if agent.eid is None:
            continue
        for assignment in agent.assignments:
            dates = (assignment.start.isoformat(), assignment.end.isoformat() if assignment.end else "")
            yield (agent.eid, agent.name, agent.email, client, agent.id, assignment.team_lead, assignment.site, *dates)
