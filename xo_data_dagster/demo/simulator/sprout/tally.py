"""A Sprout client's right answers, tallied from the world and never from the files."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from xo_data_dagster.demo.simulator.clock import SECOND, Clock
from xo_data_dagster.demo.simulator.sprout.audits import Audit
from xo_data_dagster.demo.simulator.sprout.world import Case, Kind, Message
from xo_data_dagster.demo.simulator.truth import SHEET_GRACE_DAYS, AgentDay, SproutDay, Truth

_Key = tuple[date, str]


class SproutTally:
    def __init__(self, clock: Clock) -> None:
        self.truth = Truth()
        self._clock = clock
        self._customers: defaultdict[_Key, set[int | None]] = defaultdict(set)
        self._topics: defaultdict[_Key, set[int]] = defaultdict(set)

    def add_loose_message(self, message: Message) -> None:
        if key := self._add_reply(message):
            self.truth.sprout_days[key].no_case_reply_count += 1

    def add_case(self, case: Case) -> None:
        inbound = [message for message in case.messages if message.kind is Kind.INBOUND]
        replies = [message for message in case.messages if message.kind is Kind.AGENT_REPLY]
        taggings = case.taggings + [tagging for message in case.messages for tagging in message.taggings]
        keys = [self._add_reply(reply) for reply in replies]
        for key in dict.fromkeys(filter(None, keys)):
            self._customers[key].update(message.customer for message in inbound)
            self._topics[key].update(tagging.tag.id for tagging in taggings if tagging.tag.is_topic)
            totals = self.truth.sprout_days[key]
            totals.conversation_count += 1
            totals.unique_customer_count, totals.topic_count = len(self._customers[key]), len(self._topics[key])
        # Nobody of ours gets the first response when the first reply was not ours, or came before any question.
        if inbound and replies and keys[0] and replies[0].at >= inbound[0].at:
            totals = self.truth.sprout_days[keys[0]]
            totals.first_response_count += 1
            totals.total_first_response_time += Decimal(replies[0].at - inbound[0].at) / SECOND

    def add_audit(self, audit: Audit) -> None:
        if eid := audit.agent.eid_on(audit.day, SHEET_GRACE_DAYS):
            totals = self.truth.agent_days.setdefault((audit.day, eid), AgentDay())
            totals.qa_count += 1
            totals.total_qa_score += audit.score

    def _add_reply(self, message: Message) -> _Key | None:
        """The day and EID that it counted for, if it is a reply by an agent who was XO's that day."""
        day = self._clock.day_of(message.at)
        eid = message.agent.eid_on(day) if message.agent and message.kind is Kind.AGENT_REPLY else None
        if eid is None:
            return None
        totals = self.truth.sprout_days.setdefault((day, eid), SproutDay())
        totals.contact_count += 1
        totals.article_links_sent += message.wording.article_count
        return day, eid
