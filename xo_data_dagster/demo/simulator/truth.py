"""The right answers, tallied from the world and never from the files."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal

from xo_data_dagster.demo.simulator.catalog import Topic
from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.world import Conversation, Feedback, Sheet, Slip, WorkSession

SHEET_GRACE_DAYS = 30  # surveys and audits still count this long after an agent leaves


@dataclass(slots=True)
class AgentDay:
    """A row of `agg_agent_daily`, except that a total over nothing is 0 here and null there. Times are seconds."""

    contact_count: int = 0
    timed_contact_count: int = 0
    total_handle_time: Decimal = Decimal(0)
    total_after_contact_time: Decimal = Decimal(0)
    total_hold_time: Decimal = Decimal(0)
    untagged_contact_count: int = 0
    qa_count: int = 0
    total_qa_score: Decimal = Decimal(0)
    csat_count: int = 0
    total_csat: Decimal = Decimal(0)
    fcr_eligible_count: int = 0
    fcr_count: int = 0


@dataclass(slots=True)
class SproutDay:
    """An agent's day on Sprout, if they sent a reply. A total over nothing is 0. Times are seconds."""

    contact_count: int = 0
    conversation_count: int = 0
    no_case_reply_count: int = 0
    unique_customer_count: int = 0
    first_response_count: int = 0
    total_first_response_time: Decimal = Decimal(0)
    topic_count: int = 0
    article_links_sent: int = 0


@dataclass(slots=True)
class FirstResponses:
    """The calls that an agent was the first to answer on a day. Times are seconds."""

    first_response_count: int = 0
    total_first_response_time: Decimal = Decimal(0)


@dataclass(slots=True)
class QueueDay:
    """A channel's rows of `agg_queue_daily`, summed. Times are seconds."""

    offered_count: int = 0
    answered_count: int = 0
    abandoned_count: int = 0
    short_abandoned_count: int = 0
    answered_in_time_count: int = 0
    service_level_base_count: int = 0
    total_answer_wait: Decimal = Decimal(0)


@dataclass(slots=True)
class TimeDay:
    """A row of `agg_agent_time_daily`. Times are seconds."""

    logged_time: Decimal = Decimal(0)
    productive_time: Decimal = Decimal(0)
    billable_time: Decimal = Decimal(0)


@dataclass(frozen=True)
class Truth:
    # By local day and EID.
    agent_days: dict[tuple[date, str], AgentDay] = field(default_factory=dict)
    # XO work sessions under each active topic, by its id, or in a contact log its name. One with none is absent.
    topic_contacts: dict[str, int] = field(default_factory=dict)
    # The name on the latest event of each topic that has one.
    topic_names: dict[str, str] = field(default_factory=dict)
    # What each survey that counts was really about, by its row in the sheet (the header is row 1).
    survey_conversations: dict[int, str] = field(default_factory=dict)
    # By local day and EID. A Sprout client has these, and nothing but its audits in `agent_days`.
    sprout_days: dict[tuple[date, str], SproutDay] = field(default_factory=dict)
    # Only a contact log has these: by local day and EID, by topic, and by the reason why a row is no XO work session.
    first_responses: dict[tuple[date, str], FirstResponses] = field(default_factory=dict)
    topic_audits: Counter[str] = field(default_factory=Counter)
    rows_left_out: Counter[str] = field(default_factory=Counter)
    # With `has_service_levels`, by the local day of queueing and the channel. With `has_hours`, by local day and EID.
    queue_days: dict[tuple[date, str], QueueDay] = field(default_factory=dict)
    time_days: dict[tuple[date, str], TimeDay] = field(default_factory=dict)


class Tally:
    def __init__(self, clock: Clock) -> None:
        self.truth = Truth()
        self._clock = clock
        self._topic_seen_at: dict[str, int] = {}

    def add_conversation(self, conversation: Conversation) -> None:
        topics = conversation.active_topics
        for contact in conversation.contacts:
            if not contact.is_open:
                for session in contact.sessions:
                    self._add_session(session, self._clock.day_of(contact.ended_at), topics)
        if conversation.closes:
            last = conversation.closes[-1]
            if last.agent and (totals := self._totals(last.agent, self._clock.day_of(last.at))):
                totals.fcr_eligible_count += conversation.is_fcr_eligible
                totals.fcr_count += conversation.is_fcr_success
        for tag in conversation.tags:
            seen_at = tag.added_at if tag.removed_at is None else tag.removed_at
            if seen_at >= self._topic_seen_at.get(tag.topic.id, seen_at):
                self._topic_seen_at[tag.topic.id] = seen_at
                self.truth.topic_names[tag.topic.id] = tag.topic.name_at(seen_at)

    def add_feedback(self, feedback: Feedback, source_row: int) -> None:
        if feedback.slip in (Slip.BAD_DATE, Slip.BAD_SCORE):
            return
        totals = self._totals(feedback.agent, feedback.day, SHEET_GRACE_DAYS)
        if totals is None:
            return
        if feedback.sheet is Sheet.CSAT:
            totals.csat_count += 1
            totals.total_csat += feedback.score
            self.truth.survey_conversations[source_row] = feedback.conversation_id
        else:
            totals.qa_count += 1
            totals.total_qa_score += feedback.score

    def _add_session(self, session: WorkSession, day: date, topics: list[Topic]) -> None:
        totals = self._totals(session.agent, day)
        if totals is None:
            return
        totals.contact_count += 1
        totals.untagged_contact_count += not topics
        for hold in session.holds:
            totals.total_hold_time += Decimal(hold.ended_at - hold.started_at) / SECOND
        if session.handle_time is not None:
            totals.timed_contact_count += 1
            totals.total_handle_time += Decimal(session.handle_time) / SECOND
            totals.total_after_contact_time += Decimal(session.after_contact_time) / SECOND
        for topic in topics:
            self.truth.topic_contacts[topic.id] = self.truth.topic_contacts.get(topic.id, 0) + 1

    def _totals(self, agent: Agent, day: date, grace_days: int = 0) -> AgentDay | None:
        """None unless the agent is XO's on that day."""
        eid = agent.eid_on(day, grace_days)
        if eid is None:
            return None
        if (day, eid) not in self.truth.agent_days:
            self.truth.agent_days[day, eid] = AgentDay()
        return self.truth.agent_days[day, eid]
