"""The social care desk, a day at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from itertools import count, pairwise, takewhile

from xo_data_dagster.demo.simulator.clock import DAY, HOUR, MINUTE, SECOND, Clock
from xo_data_dagster.demo.simulator.dice import Dice
from xo_data_dagster.demo.simulator.scenario import Scenario
from xo_data_dagster.demo.simulator.sprout import wording
from xo_data_dagster.demo.simulator.sprout.account import PROFILE_MIX, PROFILES, TAGS, Network, Profile, Tag
from xo_data_dagster.demo.simulator.sprout.world import Case, Day, Kind, Message, Tagging
from xo_data_dagster.demo.simulator.staff import Agent, Staff

_NO_CASE_RATE = 0.15
_BRAND_FIRST_RATE = 0.04
_NATIVE_REPLY_RATE = 0.05
_OFF_DUTY_RATE = 0.04  # so an agent sometimes replies before joining the roster, or after leaving it
_HANDOVER_RATE = 0.35
_LATE_TAG_RATE = 0.15


class Desk:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.clock = Clock(scenario)
        self._dice = Dice(scenario, "sprout")
        self._staff = Staff(scenario)
        self._ids = count(self._dice.between(10**9, 9 * 10**9))
        # The roster's Agent ID is the account in the client's help desk, which here is a number.
        self._accounts = {agent.id: replace(agent, id=str(next(self._ids))) for agent in self._staff.agents}
        self.agents = tuple(self._accounts.values())
        self._customers: defaultdict[Network, list[int]] = defaultdict(list)

    def days(self) -> Iterator[Day]:
        dice = self._dice
        replies_by_day: Counter[date] = Counter()
        for day in self.clock.days:
            volume = round(self.scenario.contacts_per_day * dice.uniform(0.9, 1.1))
            made = Day(loose_messages=list(self._marketing(day)) if volume else [])
            while replies_by_day[day] < volume:
                profile, at = dice.pick(PROFILE_MIX), self.clock.arrival(day, dice)
                if dice.chance(_NO_CASE_RATE):
                    messages = self._quick_answer(profile, at)
                    made.loose_messages += messages
                else:
                    made.cases.append(self._case(profile, at))
                    messages = made.cases[-1].messages
                replies_by_day.update(self.clock.day_of(each.at) for each in messages if each.kind is Kind.AGENT_REPLY)
            yield made

    def _marketing(self, day: date) -> Iterator[Message]:
        for profile in PROFILES:
            if profile.network.post and self._dice.chance(0.6):
                at = self.clock.arrival(day, self._dice)
                post = self._message(Kind.MARKETING, at, profile, profile.network.post)
                post.agent = self._agent(at)
                post.taggings += self._taggings([tag for tag in TAGS if tag.type == "CAMPAIGN"], at, 0.5)
                yield post

    def _quick_answer(self, profile: Profile, at: int) -> list[Message]:
        network = profile.network
        # Outside a case, a public reply on X would pass for a marketing post.
        is_public = network.comment != network.post and self._dice.chance(0.6)
        post_type = network.comment if is_public and network.comment else network.direct_message
        messages = self._thread(profile, at, post_type, rounds=1, is_brand_first=False)
        messages[0].taggings += self._taggings(_tags(profile.groups), messages[0].at, 0.5)
        return messages

    def _case(self, profile: Profile, at: int) -> Case:
        dice, network = self._dice, profile.network
        post_type = network.comment if network.comment and dice.chance(0.4) else network.direct_message
        messages = self._thread(
            profile, at, post_type, dice.pick((1, 1, 1, 2, 2, 3, 4)), dice.chance(_BRAND_FIRST_RATE)
        )
        case = Case(str(next(self._ids)), dice.pick(profile.groups), messages)
        if not dice.chance(self.scenario.untagged_rate):
            case.taggings += self._taggings(_tags((case.group,)), messages[0].at, 0.8)
            for message in messages:
                # On the profile that they share, either group may tag a message.
                message.taggings += self._taggings(_tags(profile.groups), message.at, 0.25)
        closed_at = messages[-1].at + dice.around(2 * HOUR)
        if messages[-1].kind is not Kind.INBOUND and closed_at < self.clock.end:
            case.closed_at = closed_at
        return case

    def _thread(self, profile: Profile, at: int, post_type: str, rounds: int, is_brand_first: bool) -> list[Message]:
        """As much of it as came before the clock's end."""
        turns = self._turns(profile, at, post_type, rounds, is_brand_first)
        messages = list(takewhile(lambda message: message.at < self.clock.end, turns))
        for message, following in pairwise(messages):
            if message.kind is Kind.INBOUND and following.kind is Kind.AGENT_REPLY:
                message.replied_at = following.at
        return messages

    def _turns(self, profile: Profile, at: int, post_type: str, rounds: int, is_brand_first: bool) -> Iterator[Message]:
        dice = self._dice
        customer, agent, agent_day = self._customer(profile.network), None, None
        is_public = post_type != profile.network.direct_message
        for number in range(rounds):
            for _ in range(0 if is_brand_first and number == 0 else dice.pick((1, 1, 1, 2))):
                inbound = self._message(Kind.INBOUND, at, profile, post_type)
                inbound.customer = self._customer(profile.network) if is_public and dice.chance(0.4) else customer
                yield inbound
                at += SECOND + dice.around(2 * MINUTE)
            if not is_brand_first or number:
                at += dice.around(14 * HOUR if dice.chance(0.12) else 25 * MINUTE)
            if dice.chance(_NATIVE_REPLY_RATE):
                yield self._message(Kind.NATIVE_REPLY, at, profile, post_type)
            else:
                if agent_day != self.clock.day_of(at) or dice.chance(_HANDOVER_RATE):
                    agent, agent_day = self._agent(at), self.clock.day_of(at)
                reply = self._message(Kind.AGENT_REPLY, at, profile, post_type)
                reply.agent = agent
                yield reply
            at += SECOND + dice.around(DAY if dice.chance(0.3) else 20 * MINUTE)

    def _message(self, kind: Kind, at: int, profile: Profile, post_type: str) -> Message:
        if kind is Kind.INBOUND:
            words = wording.question(self._dice)
        elif kind is Kind.MARKETING:
            words = wording.post(self._dice)
        else:
            words = wording.answer(self._dice, profile.network)
        guid = f"{profile.network.prefix}:{next(self._ids)}"
        return Message(guid, kind, at - at % SECOND, profile, post_type, words)

    def _taggings(self, tags: list[Tag], after: int, rate: float) -> list[Tagging]:
        dice = self._dice
        taggings = []
        for tag in dict.fromkeys(dice.pick(tags) for _ in range(dice.pick((1, 1, 2)) if dice.chance(rate) else 0)):
            at = after + (dice.between(DAY, 6 * DAY) if dice.chance(_LATE_TAG_RATE) else dice.around(10 * MINUTE))
            if at < self.clock.end:
                taggings.append(Tagging(tag, at, self._agent(at)))
        return taggings

    def _customer(self, network: Network) -> int:
        known = self._customers[network]
        if known and self._dice.chance(self.scenario.repeat_rate):
            return self._dice.pick(known[-30:])
        known.append(next(self._ids))
        return known[-1]

    def _agent(self, at: int) -> Agent:
        if self._dice.chance(_OFF_DUTY_RATE):
            return self._dice.pick(self.agents)
        return self._accounts[self._dice.pick(self._staff.on_duty(self.clock.day_of(at))).id]


def _tags(groups: tuple[int, ...]) -> list[Tag]:
    return [tag for tag in TAGS if tag.group is None or tag.group in groups]
