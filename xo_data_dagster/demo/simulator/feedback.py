"""Surveys and audits, with the slips people make when they type them in."""

from datetime import date, timedelta
from decimal import Decimal

from xo_data_dagster.demo.simulator.clock import Clock
from xo_data_dagster.demo.simulator.dice import Dice, weighted
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Agent
from xo_data_dagster.demo.simulator.world import Contact, Conversation, Feedback, Link, Sheet, Slip

_SURVEY_LINKS = weighted((Link.CUSTOMER, Link.CONVERSATION, Link.ITEM), (88, 9, 3))
_AUDIT_LINKS = weighted((Link.CONVERSATION, Link.ITEM), (7, 3))
_PRAISE = ("Quick and friendly, thank you!", "Sorted in one go.", "Très bien, merci", "Love the new frames.")
_COMPLAINTS = ("Still waiting.", 'I was told "two days", twice.', "Long wait.\nHad to explain it all again.")


class FeedbackMaker:
    """No two rows are equal by chance: at most one survey a customer a day, and one audit a conversation a sheet."""

    def __init__(self, scenario: Scenario, clock: Clock) -> None:
        self._scenario = scenario
        self._clock = clock
        self._dice = Dice(scenario, "feedback")
        self._has_bad_date = False

    def add_to(self, conversations: list[Conversation]) -> None:
        """`conversations` are all of one customer's."""
        surveyed_days: set[date] = set()
        for conversation in conversations:
            self._survey(conversation, surveyed_days)
            self._audit(conversation, Sheet.QA, self._scenario.qa_rate)
            self._audit(conversation, Sheet.QA_PARTNER, self._scenario.partner_qa_rate)

    def _survey(self, conversation: Conversation, surveyed_days: set[date]) -> None:
        dice, scenario = self._dice, self._scenario
        for close in conversation.closes:
            if close.agent is None or not dice.chance(scenario.survey_rate):
                continue
            delay = dice.between(1, scenario.max_survey_delay_days) if dice.chance(scenario.late_survey_rate) else 0
            day = self._clock.day_of(close.at) + timedelta(days=delay)
            if day > scenario.last_day or day in surveyed_days:
                continue
            surveyed_days.add(day)
            satisfaction_rate = conversation.reason.satisfaction_rate + 0.06 * close.agent.skill
            is_satisfied = dice.chance(satisfaction_rate if close.is_resolved else 0.6 * satisfaction_rate)
            score = dice.pick((4, 5, 5, 5) if is_satisfied else (1, 1, 2, 3, 3))
            comment = dice.pick(_PRAISE if is_satisfied else _COMPLAINTS) if dice.chance(0.2) else ""
            self._enter(conversation, Sheet.CSAT, day, close.agent, close.contact, Decimal(score), comment)

    def _audit(self, conversation: Conversation, sheet: Sheet, rate: float) -> None:
        dice = self._dice
        for contact in conversation.contacts:
            if contact.is_open or not contact.sessions or not dice.chance(rate):
                continue
            agent = dice.pick(contact.sessions).agent
            day = self._clock.day_of(contact.ended_at) + timedelta(days=dice.between(0, 3))
            # Only the partner audits in-house agents too.
            if day > self._scenario.last_day or (sheet is Sheet.QA and agent.eid is None):
                continue
            # Matters that are hard to settle lose more points, and the partner marks harder.
            mean_loss = 6 + 22 * (1 - conversation.reason.resolution_rate) - 4 * agent.skill
            mean_loss += 3 if sheet is Sheet.QA_PARTNER else 0
            half_points_lost = 0 if dice.chance(0.12) else min(200, dice.around(2 * mean_loss))
            auditor = f"{'Partner ' if sheet is Sheet.QA_PARTNER else ''}Auditor {dice.between(1, 3)}"
            self._enter(conversation, sheet, day, agent, contact, Decimal(200 - half_points_lost) / 2, auditor)
            return

    def _enter(
        self,
        conversation: Conversation,
        sheet: Sheet,
        day: date,
        agent: Agent,
        contact: Contact,
        score: Decimal,
        note: str,
    ) -> None:
        dice = self._dice
        is_bad_link = dice.chance(self._scenario.bad_link_rate)
        good_links = _SURVEY_LINKS if sheet is Sheet.CSAT else _AUDIT_LINKS
        conversation.feedback.append(
            Feedback(
                sheet=sheet,
                day=day,
                agent=agent,
                contact=contact,
                conversation_id=conversation.ref.conversation_id,
                score=score,
                note=note,
                link=dice.pick((Link.PROSE, Link.BLANK) if is_bad_link else good_links),
                typed_channel=dice.pick(contact.channel.spellings),
                typed_email=f"{agent.email.capitalize()} " if dice.chance(0.04) else agent.email,
                slip=self._slip(sheet, day, is_bad_link),
            )
        )

    def _slip(self, sheet: Sheet, day: date, is_bad_link: bool) -> Slip | None:
        if sheet is Sheet.CSAT and day >= self._scenario.middle_day and not self._has_bad_date:
            self._has_bad_date = True
            return Slip.BAD_DATE
        if self._dice.chance(self._scenario.bad_score_rate):
            return Slip.BAD_SCORE
        # Without an id in its link, a repeated row would pass for another customer's.
        if not is_bad_link and self._dice.chance(self._scenario.duplicate_row_rate):
            return Slip.ENTERED_TWICE
        return None
