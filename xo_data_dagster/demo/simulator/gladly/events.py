"""The two timestamps reports. An event carries the ids and the topic name of its time."""

from collections.abc import Iterator

from xo_data_dagster.demo.simulator.catalog import Topic
from xo_data_dagster.demo.simulator.clock import SECOND
from xo_data_dagster.demo.simulator.gladly.reports import (
    CONTACT_TIMESTAMPS,
    CONVERSATION_TIMESTAMPS,
    ReportRow,
    timestamp,
)
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.world import Contact, Conversation, Ref

Initiator = tuple[str, str, str]  # type, id, agent's name

_NO_REASSIGNMENT = ("",) * 5


def _by_agent(agent: Agent) -> Initiator:
    return "AGENT", agent.id, agent.name


def _by_customer(ref: Ref) -> Initiator:
    return "CUSTOMER", ref.customer_id, ""


def _assignee(agent: Agent | None) -> tuple[str, str]:
    return (agent.id, agent.name) if agent else ("", "")


def contact_events(contact: Contact) -> Iterator[ReportRow]:
    """The contact's whole course, even the part after the clock's end."""
    about = (contact.id, contact.ref.conversation_id, contact.ref.customer_id, contact.channel.code)
    inbox = (contact.inbox.id, contact.inbox.name)
    customer = _by_customer(contact.ref)

    def event(at: int, kind: str, by: Initiator, assigned: Agent | None = None, ivr: str = "") -> ReportRow:
        cells = ("UTC", timestamp(at), kind, *about, *by, *inbox, *_assignee(assigned), ivr)
        return ReportRow(CONTACT_TIMESTAMPS, at, cells)

    starter = customer if contact.is_inbound else _by_agent(contact.sessions[0].agent)
    yield event(contact.created_at, "CONTACT/STARTED", starter, ivr=contact.ivr_selection or "")
    if not contact.sessions:
        yield event(contact.ended_at, "CONTACT/ENDED", customer)
    for session in contact.sessions:
        agent, by = session.agent, _by_agent(session.agent)
        is_first = session is contact.sessions[0]
        if contact.is_inbound or not is_first:
            yield event(session.accepted_at, "CONTACT/OFFER_ACCEPTED", by)
        if contact.is_inbound and is_first and contact.responded_at:
            yield event(contact.responded_at, "CONTACT/FULFILLED", by, agent)
        for hold in session.holds:
            yield event(hold.started_at, "CONTACT/HOLD_STARTED", by, agent)
            if not hold.is_hang_up:
                yield event(hold.ended_at, "CONTACT/HOLD_ENDED", by, agent)
        if session is not contact.sessions[-1]:
            yield event(session.released_at, "CONTACT/TRANSFERRED", by, agent)
            continue
        if contact.payment_cents:
            yield event(contact.ended_at - 15 * SECOND, "PAYMENT_REQUEST/CREATED", by, agent)
            yield event(contact.ended_at - 5 * SECOND, "PAYMENT_REQUEST/CHANGED", customer, agent)
        has_hung_up = any(hold.is_hang_up for hold in session.holds)
        yield event(contact.ended_at, "CONTACT/ENDED", customer if has_hung_up else by, agent)


def conversation_events(conversation: Conversation, closing_rule_id: str) -> Iterator[ReportRow]:
    ref, inbox = conversation.ref, conversation.reason.inbox

    def event(
        at: int,
        kind: str,
        on: Ref,
        by: Agent | Initiator,
        topic: Topic | None = None,
        merged: tuple[str, str] = ("", ""),
    ) -> ReportRow:
        cells = (
            "UTC",
            timestamp(at),
            kind,
            on.conversation_id,
            on.customer_id,
            *(_by_agent(by) if isinstance(by, Agent) else by),
            inbox.id,
            inbox.name,
            *_assignee(by if isinstance(by, Agent) else None),
            *((topic.id, topic.name_at(at)) if topic else ("", "")),
            *_NO_REASSIGNMENT,
            *merged,
        )
        return ReportRow(CONVERSATION_TIMESTAMPS, at, cells)

    def creation(contact: Contact) -> ReportRow:
        return event(contact.created_at, "CONVERSATION/CREATED", contact.ref, _by_customer(contact.ref))

    yield creation(conversation.contacts[0])
    for merge in conversation.merges:
        customer_id, conversation_id = merge.contact.ref
        if conversation_id == ref.conversation_id:
            conversation_id = ""
        else:
            yield creation(merge.contact)
        yield event(merge.at, "CUSTOMER/MERGED", ref, merge.agent, merged=(customer_id, conversation_id))
    for tag in conversation.tags:
        yield event(tag.added_at, "CONVERSATION/TOPIC_ADDED", tag.ref, tag.agent, tag.topic)
        if tag.removed_at is not None:
            yield event(tag.removed_at, "CONVERSATION/TOPIC_REMOVED", ref, tag.agent, tag.topic)
    for close in conversation.closes:
        yield event(close.at, "CONVERSATION/CLOSED", ref, close.agent or ("AUTOMATION", closing_rule_id, ""))
    for reopened_at in conversation.reopenings:
        yield event(reopened_at, "CONVERSATION/REOPENED", ref, _by_customer(ref))
