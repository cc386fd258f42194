"""The whole contact centre, a day at a time."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from xo_data_dagster.demo.simulator.catalog import CHANNEL_MIX, Catalog
from xo_data_dagster.demo.simulator.clock import Clock
from xo_data_dagster.demo.simulator.contacts import ContactMaker
from xo_data_dagster.demo.simulator.conversations import ConversationMaker
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.feedback import FeedbackMaker
from xo_data_dagster.demo.simulator.queues import QueuedContactMaker
from xo_data_dagster.demo.simulator.rota import Rota
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.staff import Staff
from xo_data_dagster.demo.simulator.world import Conversation

_WEEKDAY_VOLUME = (1.25, 1.15, 1.1, 1.05, 1.0, 0.78, 0.67)  # from Monday; averages 1


class Centre:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.clock = Clock(scenario)
        self.catalog = Catalog(scenario, self.clock)
        self.staff = Staff(scenario)
        self.rota = Rota(scenario, self.clock, self.staff)
        self._contacts = (
            QueuedContactMaker(scenario, self.clock, self.staff, self.rota)
            if scenario.has_queues
            else ContactMaker(scenario, self.clock, self.staff)
        )

    def days(self) -> Iterator[tuple[date, list[Conversation]]]:
        """Each day, with everything that will ever happen to the customers who first get in touch on it.

        Nothing yielded later reaches back before its own day, so a reader can finish each day as it goes.
        """
        dice = Dice(self.scenario, "arrivals")
        maker = ConversationMaker(self.scenario, self.clock, self.catalog, self._contacts)
        feedback = FeedbackMaker(self.scenario, self.clock)
        contacts_by_day: Counter[date] = Counter()
        for day in self.clock.days:
            volume = round(self.scenario.contacts_per_day * _WEEKDAY_VOLUME[day.weekday()] * dice.uniform(0.94, 1.06))
            conversations: list[Conversation] = []
            # New customers fill what the earlier days' follow-ups have left of the volume.
            while contacts_by_day[day] < volume:
                customer = self._customer(day, dice, maker)
                feedback.add_to(customer)
                conversations += customer
                contacts_by_day.update(
                    self.clock.day_of(contact.created_at)
                    for conversation in customer
                    for contact in conversation.contacts
                )
            yield day, conversations

    def _customer(self, day: date, dice: Dice, maker: ConversationMaker) -> list[Conversation]:
        customer_id, channel, at = dice.gladly_id(), dice.pick(CHANNEL_MIX), self.clock.arrival(day, dice)
        conversations: list[Conversation] = []
        while (at := self._contacts.start(channel, at, is_inbound=True)) < self.clock.end:
            conversation = maker.make(customer_id, channel, at, is_returning=bool(conversations))
            conversations.append(conversation)
            # Gladly gives a customer one open conversation at a time.
            if not conversation.is_closed or not dice.chance(self.scenario.repeat_rate):
                break
            last = conversation.closes[-1]
            at, channel = self.clock.comeback(last.at, dice), maker.next_channel(last.contact.channel)
        return conversations
