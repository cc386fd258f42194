"""The world as Gladly's four reports show it."""

from collections.abc import Iterator

from xo_data_dagster.demo.simulator.centre import Centre
from xo_data_dagster.demo.simulator.contract import HELP_DESK
from xo_data_dagster.demo.simulator.gladly import events, records
from xo_data_dagster.demo.simulator.gladly.lookups import lookups
from xo_data_dagster.demo.simulator.gladly.reports import HEADERS, ReportRow
from xo_data_dagster.demo.simulator.world import Contact, Conversation

__all__ = ["HEADERS", "ReportRow", "lookups", "report_rows"]


def report_rows(centre: Centre, conversation: Conversation) -> Iterator[ReportRow]:
    """One conversation's rows in every report, as downloaded once the last day is over."""
    yield from records.conversation_rows(centre.scenario.client, conversation)
    yield from events.conversation_events(conversation, centre.catalog.closing_rule_id)
    for contact in conversation.contacts:
        yield from records.work_session_rows(contact, _is_within_sla(centre, contact))
        yield from (row for row in events.contact_events(contact) if row.selected_at < centre.clock.end)


def _is_within_sla(centre: Centre, contact: Contact) -> bool:
    """Where there is a contract, Gladly has been given its business hours too."""
    until = contact.responded_at or contact.ended_at
    if centre.scenario.has_service_levels:
        return HELP_DESK[contact.channel.code].is_kept(centre.clock, contact.created_at, until)
    return until - contact.created_at <= contact.channel.sla
