"""The two reports whose rows Gladly restates: work sessions and the Conversation Export."""

from collections.abc import Iterator

from xo_data_dagster.demo.simulator.gladly.reports import (
    CONVERSATIONS,
    WORK_SESSIONS,
    ReportRow,
    customer_link,
    flag,
    seconds,
    timestamp,
)
from xo_data_dagster.demo.simulator.world import Contact, Conversation, Ref, WorkSession


def work_session_rows(contact: Contact, is_within_sla: bool) -> Iterator[ReportRow]:
    """An open or abandoned contact has one row, with no agent."""
    if contact.is_open or not contact.sessions:
        yield _work_session_row(contact, None, is_within_sla)
    else:
        yield from (_work_session_row(contact, session, is_within_sla) for session in contact.sessions)


def _work_session_row(contact: Contact, session: WorkSession | None, is_within_sla: bool) -> ReportRow:
    ended_at = None if contact.is_open else contact.ended_at
    # Giving up in the queue fulfils the SLA too, as cancelled.
    fulfilled_at = contact.responded_at if session else ended_at
    has_sla = contact.is_inbound and session is not None
    cells = (
        session.id if session else "",
        contact.id,
        timestamp(contact.created_at),
        contact.ref.customer_id,
        contact.ref.conversation_id,
        contact.inbox.id,
        contact.channel.code,
        "INBOUND" if contact.is_inbound else "OUTBOUND",
        timestamp(session.accepted_at) if session else "",
        timestamp(contact.sessions[0].accepted_at) if session else "",
        session.agent.id if session else "",
        timestamp(fulfilled_at) if contact.is_inbound else "",
        timestamp(ended_at),
        "" if contact.is_open else "ANSWERED" if session else "ABANDONED",
        flag(is_within_sla) if has_sla else "",
        seconds(session.handle_time) if session else "",
        seconds(session.after_contact_time) if session else "",
        "0" if session else "",
        contact.inbox.id if session else "",
    )
    return ReportRow(WORK_SESSIONS, contact.created_at if ended_at is None else ended_at, cells)


def conversation_rows(client: str, conversation: Conversation) -> Iterator[ReportRow]:
    """The conversation's row, and one for each that it absorbed."""
    ref = conversation.ref
    absorbed = [
        merge.contact for merge in conversation.merges if merge.contact.ref.conversation_id != ref.conversation_id
    ]
    absorbed_ids = [contact.ref.conversation_id for contact in absorbed]
    yield _conversation_row(client, conversation, "CLOSED" if conversation.is_closed else "OPEN", absorbed_ids)
    for contact in absorbed:
        remains = Conversation(Ref(ref.customer_id, contact.ref.conversation_id), conversation.reason, [contact])
        yield _conversation_row(client, remains, "MERGED", [])


def _conversation_row(client: str, conversation: Conversation, status: str, absorbed_ids: list[str]) -> ReportRow:
    customer_id, conversation_id = conversation.ref
    contacts, closes = conversation.contacts, conversation.closes
    closer = closes[-1].agent if closes else None
    payments = [contact.payment_cents for contact in contacts if contact.payment_cents]
    handle_time = sum(
        session.handle_time or 0 for contact in contacts if not contact.is_open for session in contact.sessions
    )
    cells = (
        "UTC",
        timestamp(contacts[0].created_at),
        conversation_id,
        customer_id,
        f"{customer_link(client, customer_id)}/conversation/{conversation_id}",
        status,
        timestamp(closes[0].at) if closes else "",
        timestamp(closes[-1].at) if closes else "",
        closer.id if closer else "",
        ",".join(topic.name for topic in conversation.active_topics),
        contacts[0].channel.code,
        contacts[-1].channel.code,
        seconds(handle_time),
        flag(conversation.is_fcr_eligible),
        flag(conversation.is_fcr_success),
        ",".join(absorbed_ids),
        str(len(contacts)),
        str(len(closes)),
        str(len(conversation.reopenings)),
        str(len(payments)),
        f"{sum(payments) / 100:.2f}" if payments else "",
        "",
    )
    return ReportRow(CONVERSATIONS, contacts[0].created_at, cells)
