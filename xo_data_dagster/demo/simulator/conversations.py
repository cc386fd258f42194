"""The course of one conversation: contact after contact, until it is settled or the clock runs out."""

from xo_data_dagster.demo.simulator.catalog import CHANNEL_MIX, Catalog, Channel, Topic
from xo_data_dagster.demo.simulator.clock import DAY, HOUR, MINUTE, SECOND, Clock
from xo_data_dagster.demo.simulator.contacts import ContactMaker
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.world import Close, Contact, Conversation, Merge, Ref, Tag

_SAME_CHANNEL_RATE = 0.75
_SECOND_TOPIC_RATE = 0.22
_RETRY_RATE = 0.6  # after giving up in the queue
_EARLY_CLOSE_RATE = 0.55  # an unsettled matter is closed anyway, and so reopens
_CALLBACK_RATE = 0.4  # of unsettled matters left open
_MERGE_DELAY = SECOND  # shorter than any wait for a close or a topic's removal


class ConversationMaker:
    def __init__(self, scenario: Scenario, clock: Clock, catalog: Catalog, contacts: ContactMaker) -> None:
        self._scenario = scenario
        self._clock = clock
        self._catalog = catalog
        self._contacts = contacts
        self._dice = Dice(scenario, "conversations")

    def next_channel(self, last: Channel) -> Channel:
        return last if self._dice.chance(_SAME_CHANNEL_RATE) else self._dice.pick(CHANNEL_MIX)

    def make(self, customer_id: str, channel: Channel, at: int, is_returning: bool) -> Conversation:
        dice = self._dice
        conversation = Conversation(Ref(customer_id, dice.gladly_id()), dice.pick(self._catalog.topic_mix(at)))
        is_untagged = dice.chance(self._scenario.untagged_rate)
        is_inbound = True
        while at < self._clock.end:
            contact = self._contacts.make(conversation.ref, conversation.reason, channel, at, is_inbound)
            if conversation.is_closed:
                conversation.reopenings.append(at)
            elif is_inbound and (is_returning or conversation.contacts):
                self._maybe_mistake_for_a_stranger(conversation, contact)
            conversation.contacts.append(contact)
            if contact.is_open:
                break
            if not contact.sessions:
                if not dice.chance(_RETRY_RATE):
                    self._close(conversation, contact, is_resolved=False, is_by_rule=True)
                    break
                at = self._contacts.start(channel, contact.ended_at + dice.around(20 * MINUTE), is_inbound)
                continue
            if not is_untagged:
                self._tag(conversation, contact)
            if self._settle(conversation, contact):
                break
            is_inbound = conversation.is_closed or not dice.chance(_CALLBACK_RATE)
            at = self._clock.comeback(contact.ended_at + contact.sessions[-1].after_contact_time, dice)
            channel = self.next_channel(channel)
            at = self._contacts.start(channel, at, is_inbound)
        return conversation

    def _maybe_mistake_for_a_stranger(self, conversation: Conversation, contact: Contact) -> None:
        """File the contact under a new profile, and merge it back. An open conversation is merged as well."""
        dice = self._dice
        merged_at = contact.ended_at + _MERGE_DELAY
        if contact.sessions and merged_at < self._clock.end and dice.chance(self._scenario.duplicate_profile_rate):
            conversation_id = dice.gladly_id() if conversation.contacts else conversation.ref.conversation_id
            contact.ref = Ref(dice.gladly_id(), conversation_id)
            conversation.merges.append(Merge(merged_at, contact.sessions[-1].agent, contact))

    def _tag(self, conversation: Conversation, contact: Contact) -> None:
        dice = self._dice
        agent = contact.sessions[-1].agent

        def add(topic: Topic, removed_at: int | None = None) -> None:
            added_at = contact.ended_at - dice.between(SECOND, 15 * SECOND)
            conversation.tags.append(Tag(topic, contact.ref, agent, added_at, removed_at))

        if conversation.tags:
            if contact.ref != conversation.ref:  # on a duplicate profile the agent sees no topics yet
                add(conversation.reason)
            return
        add(conversation.reason)
        if dice.chance(_SECOND_TOPIC_RATE):
            add(dice.pick([topic for topic in self._unused(conversation) if topic.inbox is contact.inbox]))
        if dice.chance(self._scenario.mistagged_rate):
            delay = dice.between(DAY, 6 * DAY) if dice.chance(0.4) else dice.between(5 * SECOND, 2 * MINUTE)
            removed_at = contact.ended_at + delay
            add(dice.pick(self._unused(conversation)), removed_at if removed_at < self._clock.end else None)

    def _unused(self, conversation: Conversation) -> list[Topic]:
        used = {tag.topic.id for tag in conversation.tags}
        return [topic for topic in self._catalog.topics if topic.id not in used]

    def _settle(self, conversation: Conversation, contact: Contact) -> bool:
        """Whether this contact settled the matter. The conversation may be closed either way."""
        dice = self._dice
        reason = conversation.reason
        if dice.chance(reason.resolution_rate + 0.05 * contact.sessions[-1].agent.skill):
            if dice.chance(reason.payment_rate):
                contact.payment_cents = 500 * dice.between(9, 79)
            self._close(conversation, contact, is_resolved=True, is_by_rule=dice.chance(self._scenario.rule_close_rate))
            return True
        if dice.chance(_EARLY_CLOSE_RATE):
            self._close(conversation, contact, is_resolved=False, is_by_rule=False)
        return False

    def _close(self, conversation: Conversation, contact: Contact, is_resolved: bool, is_by_rule: bool) -> None:
        if is_by_rule:
            agent, at = None, contact.ended_at + 12 * HOUR
        else:
            last = contact.sessions[-1]
            agent, at = last.agent, contact.ended_at + _MERGE_DELAY + last.after_contact_time
        if at < self._clock.end:
            conversation.closes.append(Close(at, agent, contact, is_resolved))
