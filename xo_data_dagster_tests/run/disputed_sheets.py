"""Seeded sheets and adjustments of them, with what the definitions make of both."""

import random
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal

from xo_data_dagster_tests.homes import write_csv

AGENTS = {"E1": "one@xo.example", "E2": "two@xo.example", "E3": "three@xo.example"}
NAMES = {"E1": "Agent One", "E2": "Agent Two", "E3": "Agent Three"}
HIGHEST = {"qa": 100, "qa_partner": 20, "csat": 5}
ACTIONS = ("exclude", "rescore", "reassign")
HEADERS = ["Feed", "Record", "Action", "Value", "Reason", "Approver", "Approved On", "Agent Email", "Date"]
SHEETS = {
    "qa": {"file": "qa.csv", "columns": {"id": "Number"}, "auto_fail": {"column": "Fatal", "values": ["Yes"]}},
    "qa_partner": {"file": "qa_partner.csv", "scale": {"max": 20}},
    "csat": {"file": "csat.csv"},
    "adjustments": {"file": "adjustments.csv"},
}


@dataclass(frozen=True)
class Record:
    feed: str
    number: int
    day: str
    eid: str
    points: int
    is_auto_fail: bool = False

    @property
    def link(self):
        """Two records of a sheet share each link."""
        return f"https://desk.example/customer/customer{self.number // 2:04d}/conversation/talk{self.number // 2:04d}"

    @property
    def score(self):
        return Decimal(0 if self.is_auto_fail else self.points * (5 if self.feed == "qa_partner" else 1))

    @property
    def row(self):
        row = {"Date": self.day, "Agent Email": AGENTS[self.eid], "Channel": "Phone", "Score": self.points}
        if self.feed == "csat":
            return row | {"Interaction ID": self.link, "Comment": f"words {self.number:04d}"}
        return row | {"Link": self.link, "Number": f"R{self.number}", "Fatal": "Yes" if self.is_auto_fail else "No"}


@dataclass(frozen=True)
class Adjustment:
    record: Record
    action: str
    value: int | str | None
    approved_on: str
    row: dict
    # Where it is spoilt.
    state: str | None


def records_of(seed):
    chance = random.Random(seed)
    return [
        Record(
            feed,
            number,
            f"2026-03-{2 + number % 14:02d}",
            chance.choice(list(AGENTS)),
            chance.randint(highest // 2, highest),
            feed == "qa" and chance.random() < 0.2,
        )
        for feed, highest in HIGHEST.items()
        for number in range(40)
    ]


def adjustments_of(seed, records, actions=ACTIONS):
    """No two are approved at the same time, since only then may the order of rows matter."""
    chance = random.Random(seed)
    return [_adjustment(chance, number, chance.choice(records), chance.choice(actions)) for number in range(200)]


def _adjustment(chance, number, record, action):
    value = {"rescore": chance.randint(1, HIGHEST[record.feed]), "reassign": chance.choice(list(AGENTS))}.get(action)
    approved_on = f"2026-04-{chance.randint(1, 9):02d} {10 + number // 60}:{number % 60:02d}:00"
    if action == "reassign":
        typed = chance.choice([value, AGENTS[value].upper(), NAMES[value]])
    else:
        typed = value and chance.choice([value, f"{value}/{HIGHEST[record.feed]}"])
    by_link = {"Record": record.link + chance.choice(["", "/", "?tab=all"]), "Date": record.day}
    row = {
        "Feed": chance.choice([record.feed, record.feed.upper()]),
        "Action": chance.choice([action, action.title()]),
        "Value": typed,
        "Reason": f"reason {number}",
        "Approver": "lead@xo.example",
        "Approved On": approved_on,
        "Agent Email": chance.choice(["", AGENTS[record.eid]]),
        **(chance.choice([by_link, {"Record": f"R{record.number}"}]) if record.feed == "qa" else by_link),
    }
    faults = [
        ({"Approver": chance.choice(["", "TBD"])}, "pending"),
        ({"Approver": chance.choice([AGENTS[record.eid], NAMES[record.eid].upper(), record.eid])}, "pending"),
        ({"Approved On": chance.choice(["", "soon"])}, "pending"),
        ({"Action": "forgive"}, "pending"),
        ({"Feed": "surveys"}, "unmatched"),
        ({"Record": chance.choice(["", "N/A", "R999"])}, "unmatched"),
        ({"Date": chance.choice(["2026-03-30", "2026-02-30"])}, "unmatched"),
        ({"Agent Email": "nine@xo.example"}, "unmatched"),
        ({"Record": record.link, "Date": "", "Agent Email": ""}, "ambiguous"),
    ]
    if action == "rescore":
        faults += [({"Value": bad}, "pending") for bad in (HIGHEST[record.feed] + 1, -1, "")]
    if action == "reassign":
        faults += [({"Value": "nine@xo.example"}, "pending"), ({"Approver": f"Me <{AGENTS[value]}>"}, "pending")]
    fault, state = chance.choice(faults) if chance.random() < 0.5 else ({}, None)
    return Adjustment(record, action, value, approved_on, row | fault, state)


def _winners(adjustments):
    sound = sorted((each for each in adjustments if not each.state), key=lambda each: each.approved_on)
    latest = {(each.record, each.action): each for each in sound}
    return [
        each for (record, action), each in latest.items() if action == "exclude" or (record, "exclude") not in latest
    ]


def states(adjustments):
    """By each one's reason."""
    winners = _winners(adjustments)
    return {each.row["Reason"]: each.state or ("applied" if each in winners else "superseded") for each in adjustments}


def adjusted(records, adjustments):
    """Each record that still counts, and what has become of it."""
    outcome = {record: record for record in records}
    for each in _winners(adjustments):
        if each.action == "exclude":
            del outcome[each.record]
        elif each.action == "rescore":
            outcome[each.record] = replace(outcome[each.record], points=each.value, is_auto_fail=False)
        else:
            outcome[each.record] = replace(outcome[each.record], eid=each.value)
    return outcome


def counted(records, adjustments):
    """Feed, day, agent, score and auto-fail, then the raw agent and score."""
    return Counter(
        (now.feed, now.day, now.eid, now.score, now.is_auto_fail, raw.eid, raw.score)
        for raw, now in adjusted(records, adjustments).items()
    )


def write_sheets(root, chance, records):
    for feed in HIGHEST:
        rows = [record.row for record in records if record.feed == feed]
        write_csv(root / f"{feed}.csv", chance.sample(rows, len(rows)))


def write_adjustments(root, chance, adjustments):
    write_csv(root / "adjustments.csv", [each.row for each in chance.sample(adjustments, len(adjustments))], HEADERS)
