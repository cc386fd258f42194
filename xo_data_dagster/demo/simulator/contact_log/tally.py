"""The right answers, tallied from the calls and never from the export."""

from datetime import date

from xo_data_dagster.demo.simulator.clock import Clock
from xo_data_dagster.demo.simulator.contact_log.world import Call, Ending, Leg
from xo_data_dagster.demo.simulator.truth import SHEET_GRACE_DAYS, AgentDay, FirstResponses, Truth


class LogTally:
    def __init__(self, clock: Clock) -> None:
        self.truth = Truth()
        self._clock = clock

    def add(self, call: Call) -> None:
        topics = call.ticket.topics if call.ticket else ()
        for leg in call.legs:
            day = self._clock.day_of(leg.ended_at)
            eid = leg.agent.eid_on(day) if leg.agent else None
            if eid is None or leg.ending is Ending.TEST:
                self.truth.rows_left_out[_reason(leg)] += 1
                continue
            totals = self._totals(day, eid)
            totals.contact_count += 1
            totals.timed_contact_count += 1
            totals.untagged_contact_count += not topics
            totals.total_handle_time += leg.talk + leg.hold
            totals.total_hold_time += leg.hold
            totals.total_after_contact_time += leg.wrap_up
            if call.is_inbound and leg is call.legs[0]:
                responses = self.truth.first_responses.setdefault((day, eid), FirstResponses())
                responses.first_response_count += 1
                responses.total_first_response_time += leg.wait
            for topic in topics:
                self.truth.topic_contacts[topic] = self.truth.topic_contacts.get(topic, 0) + 1

    def add_audit(self, call: Call, day: date) -> None:
        agent = call.legs[-1].agent
        assert agent and call.ticket and call.audit_score
        if eid := agent.eid_on(day, SHEET_GRACE_DAYS):
            self._totals(day, eid).qa_count += 1
            self._totals(day, eid).total_qa_score += call.audit_score
            self.truth.topic_audits.update(call.ticket.topics)

    def _totals(self, day: date, eid: str) -> AgentDay:
        return self.truth.agent_days.setdefault((day, eid), AgentDay())


def _reason(leg: Leg) -> str:
    match leg.ending:
        case Ending.TEST:
            return "ignored"
        case Ending.HUNG_UP:
            return "abandoned" if leg.wait else "not_queued"
        case Ending.VOICEMAIL:
            return "unanswered"
        case _:
            return "not_on_roster"
