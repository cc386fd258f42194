import csv
import hashlib
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from statistics import mean
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.demo.simulator import AgentDay, Scenario, write_client, write_roster

MODEST = Scenario("wbp", "America/New_York", date(2026, 3, 2), days=21, contacts_per_day=200)
TINY = replace(MODEST, days=3, contacts_per_day=20)
REPORTS = ("work_sessions", "conversations", "conversation_timestamps", "contact_timestamps")
CHANNELS = {
    "PHONE_CALL": {"Phone", "phone call", "Call", "Voice"},
    "CHAT": {"Chat", "chat", "Live Chat", "Web chat"},
    "EMAIL": {"Email", "email", "E-mail"},
    "SMS": {"SMS", "sms", "Text"},
}
GLADLY_CHANNEL = {typed: channel for channel, spellings in CHANNELS.items() for typed in spellings}
instant = datetime.fromisoformat


def read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def digest(folder):
    files = sorted(folder.rglob("*.csv"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


def link_id(row, kind):
    found = re.search(f"/{kind}/([^/]+)", row.get("Link") or row.get("Interaction ID") or "")
    return found and found[1]


def monday(day):
    return day - timedelta(days=day.weekday())


class Client:
    """A simulated client, as a reader of its files sees it."""

    def __init__(self, scenario, folder):
        self.scenario, self.folder = scenario, folder
        self.simulation = write_client(scenario, folder)
        self.truth = self.simulation.truth
        write_roster([self.simulation], folder / "roster.csv")
        self.roster, self.csat = read(folder / "roster.csv"), read(folder / "csat.csv")
        self.qa, self.qa_partner = read(folder / "qa.csv"), read(folder / "qa_partner.csv")
        self.files = {
            report: {path.stem: read(path) for path in sorted((folder / "gladly" / report).iterdir())}
            for report in REPORTS
        }
        self.rows = {report: [row for rows in days.values() for row in rows] for report, days in self.files.items()}
        self.sessions, self.conversations = self.rows["work_sessions"], self.rows["conversations"]
        self.events = defaultdict(list)
        for row in self.rows["conversation_timestamps"] + self.rows["contact_timestamps"]:
            self.events[row["Event Type"].split("/")[1]].append(row)
        self.survivors = {
            row[f"Merged {kind} ID"]: row[f"{kind} ID"]
            for row in self.events["MERGED"]
            for kind in ("Customer", "Conversation")
            if row[f"Merged {kind} ID"]
        }

    def day(self, text):
        return instant(text).astimezone(ZoneInfo(self.scenario.timezone)).date()

    def survivor(self, id_):
        return self.survivors.get(id_, id_)

    def eid(self, column, value, day, grace_days=0):
        for row in self.roster:
            in_force = not row["End Date"] or (day - date.fromisoformat(row["End Date"])).days <= grace_days
            if row[column] == value and row["Start Date"] <= str(day) and in_force:
                return row["EID"]
        return None

    def counted(self, sheet):
        """The row number, row, day and EID of each sheet row that is not left out."""
        seen = set()
        for number, row in enumerate(sheet, start=2):
            email = row["Agent Email"].strip().lower()
            cells = tuple({**row, "Agent Email": email}.values())
            if row["Date"].endswith("02-30") or row["Score"] == "n/a" or (cells in seen and link_id(row, "customer")):
                continue
            seen.add(cells)
            day = date.fromisoformat(row["Date"])
            if eid := self.eid("Email", email, day, grace_days=30):
                yield number, row, day, eid

    def active_topics(self):
        topics = defaultdict(set)
        for row in sorted(self.events["TOPIC_ADDED"] + self.events["TOPIC_REMOVED"], key=lambda row: row["Timestamp"]):
            change = set.add if row["Event Type"].endswith("ADDED") else set.remove
            change(topics[self.survivor(row["Conversation ID"])], row["Topic ID"])
        return topics

    def hold_times(self):
        ends = defaultdict(list)
        for row in self.events["HOLD_ENDED"] + self.events["ENDED"]:
            ends[row["Contact ID"]].append(instant(row["Timestamp"]))
        held = defaultdict(Decimal)
        for row in self.events["HOLD_STARTED"]:
            start = instant(row["Timestamp"])
            end = min((at for at in ends[row["Contact ID"]] if at >= start), default=start)
            held[row["Contact ID"], row["Initiator ID"]] += Decimal((end - start) // timedelta(milliseconds=1)) / 1000
        return held

    def recount(self):
        """The agent days and topic contacts that the metric definitions give on the files."""
        days, topic_contacts = defaultdict(AgentDay), Counter()
        topics, held = self.active_topics(), self.hold_times()
        for row in self.sessions:
            day = row["contact_session_ended_at"] and self.day(row["contact_session_ended_at"])
            if not day or not (eid := self.eid("Agent ID", row["agent_id"], day)):
                continue
            totals, active = days[day, eid], topics[self.survivor(row["conversation_id"])]
            topic_contacts.update(active)
            totals.contact_count += 1
            totals.untagged_contact_count += not active
            totals.total_hold_time += held[row["contact_session_id"], row["agent_id"]]
            if row["work_session_handle_time_sec"]:
                totals.timed_contact_count += 1
                totals.total_handle_time += Decimal(row["work_session_handle_time_sec"])
                totals.total_after_contact_time += Decimal(row["work_session_after_contact_time_sec"])
        for row in self.conversations:
            day = row["Last Closed At"] and self.day(row["Last Closed At"])
            if day and (eid := self.eid("Agent ID", row["Initiator Agent ID - Last Closed"], day)):
                days[day, eid].fcr_eligible_count += row["Is FCR Eligible"] == "true"
                days[day, eid].fcr_count += row["Is FCR Eligible"] == row["Is FCR Success"] == "true"
        for _, row, day, eid in [*self.counted(self.qa), *self.counted(self.qa_partner)]:
            days[day, eid].qa_count += 1
            days[day, eid].total_qa_score += Decimal(row["Score"])
        for _, row, day, eid in self.counted(self.csat):
            days[day, eid].csat_count += 1
            days[day, eid].total_csat += Decimal(row["Score"])
        return dict(days), dict(topic_contacts)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return Client(MODEST, tmp_path_factory.mktemp("modest"))


CROWDED_RATES = ("transfer", "untimed", "qa", "repeat", "duplicate_profile", "mistagged", "bad_link", "duplicate_row")
EDGES = {
    "tiny": TINY,
    "one-contact": replace(TINY, days=1, contacts_per_day=1),
    "clocks-forward": replace(MODEST, first_day=date(2026, 3, 5), days=7, contacts_per_day=80),
    "clocks-back": replace(MODEST, first_day=date(2026, 10, 29), days=7, contacts_per_day=80),
    "no-midnight": replace(MODEST, timezone="America/Santiago", first_day=date(2026, 9, 3), days=7),
    "east-of-utc": replace(TINY, timezone="Asia/Kathmandu", first_day=date(2025, 12, 31)),
    "surveys-past-grace": replace(MODEST, days=120, contacts_per_day=8, late_survey_rate=1, max_survey_delay_days=60),
    "everything-often": replace(MODEST, days=7, survey_rate=1, **{f"{name}_rate": 0.6 for name in CROWDED_RATES}),
}


@pytest.fixture(scope="module", params=["modest", *EDGES])
def any_client(request, client, tmp_path_factory):
    return client if request.param == "modest" else Client(EDGES[request.param], tmp_path_factory.mktemp("edge"))


def test_truth_is_what_the_definitions_give_on_the_files(any_client):
    truth = any_client.truth
    named = sorted(any_client.events["TOPIC_ADDED"] + any_client.events["TOPIC_REMOVED"], key=lambda r: r["Timestamp"])
    assert (truth.agent_days, truth.topic_contacts) == any_client.recount()
    assert truth.topic_names == {row["Topic ID"]: row["Topic Name"] for row in named}
    assert list(truth.survey_conversations) == [number for number, *_ in any_client.counted(any_client.csat)]


def test_each_row_is_in_the_file_of_the_local_day_that_gladly_selects_it_by(any_client):
    scenario = any_client.scenario
    for days in any_client.files.values():
        assert list(days) == [str(scenario.first_day + timedelta(days=n)) for n in range(scenario.days)]
        for day, rows in days.items():
            for row in rows:
                anchors = ("Timestamp", "Created At", "contact_session_ended_at", "contact_session_created_at")
                assert str(any_client.day(next(row[name] for name in anchors if row.get(name)))) == day
                assert None not in row and None not in row.values()


def test_nothing_is_dated_after_the_last_day(any_client):
    last_day = any_client.scenario.last_day
    for path in any_client.folder.rglob("*.csv"):
        text = path.read_text(encoding="utf-8")
        if "gladly" in path.parts:
            assert all(any_client.day(at) <= last_day for at in re.findall(r"\d{4}-\d\d-\d\dT[\d:.]+Z", text))
        else:
            assert all(day <= str(last_day) for day in re.findall(r"\d{4}-\d\d-\d\d", text))


def test_the_export_agrees_with_the_events(any_client):
    for kind, column in (("CLOSED", "Times Closed"), ("REOPENED", "Times Reopened")):
        exported = Counter({row["Conversation ID"]: int(row[column]) for row in any_client.conversations})
        assert exported == Counter(row["Conversation ID"] for row in any_client.events[kind])


def test_a_scenario_gives_the_same_bytes_under_any_hash_seed_and_machine_zone(tmp_path):
    scenario = replace(TINY, contacts_per_day=100)
    write_client(scenario, tmp_path / "here")
    program = (
        "import datetime, pathlib, sys; from xo_data_dagster.demo.simulator import *;"
        f"write_client({scenario!r}, pathlib.Path(sys.argv[1]))"
    )
    for seed, zone in (("1", "UTC"), ("2", "Asia/Tokyo")):
        environment = {**os.environ, "PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run([sys.executable, "-c", program, tmp_path / seed], env=environment, check=True)
        assert digest(tmp_path / seed) == digest(tmp_path / "here")


def test_writing_again_replaces_the_files(tmp_path):
    first, before = write_client(TINY, tmp_path), digest(tmp_path)
    assert (write_client(TINY, tmp_path), digest(tmp_path)) == (first, before)


@pytest.mark.parametrize("other", [replace(TINY, seed=1), replace(TINY, client="cnd")], ids=["seed", "client"])
def test_another_seed_or_client_shares_no_ids(other, tmp_path):
    def ids(scenario, folder):
        write_client(scenario, folder)
        rows = [row for path in folder.glob("gladly/*/*.csv") for row in read(path)]
        return {cell for row in rows for name, cell in row.items() if cell and re.search(r"(^|_)id$| ID\b", name)}

    ours, theirs = ids(TINY, tmp_path / "ours"), ids(other, tmp_path / "theirs")
    assert len(ours) > 100 and not ours & theirs
    assert all(re.fullmatch(r"[A-Za-z0-9_-]{22}", id_) for id_ in ours)


def test_one_roster_keeps_each_clients_people_apart(tmp_path):
    simulations = [write_client(replace(TINY, client=code), tmp_path / code) for code in ("wbp", "cnd")]
    write_roster(simulations, tmp_path / "roster.csv")
    roster = read(tmp_path / "roster.csv")
    for column in ("EID", "Email", "Agent ID"):
        wbp, cnd = ({row[column] for row in roster if row["Client"] == code} for code in ("wbp", "cnd"))
        assert wbp and cnd and not wbp & cnd


def test_a_quiet_day_is_a_header_alone(tmp_path):
    simulation = write_client(replace(TINY, contacts_per_day=0), tmp_path)
    assert [len(path.read_text().splitlines()) for path in tmp_path.glob("gladly/*/*.csv")] == [1] * 12
    assert simulation.truth.agent_days == {}


@pytest.mark.parametrize("setting", [{"days": 0}, {"contacts_per_day": -1}, {"repeat_rate": 1.5}])
def test_an_impossible_setting_is_refused_by_name(setting):
    with pytest.raises(ValueError, match=next(iter(setting))):
        replace(TINY, **setting)


def test_volume_is_as_asked_and_follows_the_week_and_the_day(client):
    starts = [instant(row["Timestamp"]).astimezone(ZoneInfo(MODEST.timezone)) for row in client.events["STARTED"]]
    weekdays, hours = Counter(at.weekday() for at in starts), Counter(at.hour for at in starts)
    assert len(starts) == pytest.approx(MODEST.days * MODEST.contacts_per_day, rel=0.03)
    assert weekdays[0] > 1.5 * weekdays[6]
    assert hours[12] > 5 * hours[3]


def test_topics_and_agents_differ_as_a_real_centres_do(client):
    topics, names = client.active_topics(), client.truth.topic_names
    handle_time, csat, fcr, by_agent = (defaultdict(list) for _ in range(4))

    def note(metric, conversation_id, value):
        for topic in topics[client.survivor(conversation_id)]:
            metric[names[topic]].append(value)

    for row in client.sessions:
        if row["work_session_handle_time_sec"]:
            note(handle_time, row["conversation_id"], float(row["work_session_handle_time_sec"]))
            by_agent[row["agent_id"]].append(float(row["work_session_handle_time_sec"]))
    for number, conversation_id in client.truth.survey_conversations.items():
        note(csat, conversation_id, int(client.csat[number - 2]["Score"]))
    for row in client.conversations:
        if row["Is FCR Eligible"] == "true":
            note(fcr, row["Conversation ID"], row["Is FCR Success"] == "true")
    easy, hard = "Return | Label", "Billing | Insurance Claim"
    assert mean(handle_time[hard]) > 1.5 * mean(handle_time[easy])
    assert mean(csat[easy]) > mean(csat[hard]) + 0.3
    assert mean(fcr[easy]) > mean(fcr[hard]) + 0.1
    assert max(map(mean, by_agent.values())) > 1.2 * min(map(mean, by_agent.values()))


def test_contacts_are_transferred_abandoned_untimed_and_left_open(client):
    agents = defaultdict(list)
    for row in client.sessions:
        agents[row["contact_session_id"]].append(row["agent_id"])
    assert {(len(ids), len(set(ids))) for ids in agents.values()} == {(1, 1), (2, 2)}
    shapes = {(row["status"], bool(row["agent_id"]), bool(row["contact_session_ended_at"])) for row in client.sessions}
    assert shapes == {("ANSWERED", True, True), ("ABANDONED", False, True), ("", False, False)}
    assert any(row["agent_id"] and not row["work_session_handle_time_sec"] for row in client.sessions)
    assert {row["channel"] for row in client.sessions} == set(CHANNELS)
    assert {row["direction"] for row in client.sessions} == {"INBOUND", "OUTBOUND"}


def test_only_calls_have_holds_and_ivr_selections_and_some_end_on_hold(client):
    assert {row["Channel"] for row in client.events["HOLD_STARTED"]} == {"PHONE_CALL"}
    assert {row["Channel"] for row in client.events["STARTED"] if row["Final IVR Selection"]} == {"PHONE_CALL"}
    assert len(client.events["HOLD_STARTED"]) > len(client.events["HOLD_ENDED"]) > 0


def test_conversations_are_reopened_closed_by_rules_and_paid_on(client):
    closers = defaultdict(set)
    for row in client.events["CLOSED"]:
        if row["Initiator Type"] == "AGENT":
            closers[row["Conversation ID"]].add(row["Initiator ID"])
    assert any(len(closers[row["Conversation ID"]]) > 1 for row in client.events["REOPENED"])
    assert {row["Initiator Type"] for row in client.events["CLOSED"]} == {"AGENT", "AUTOMATION"}
    assert any(row["Status"] == "OPEN" and row["Last Closed At"] for row in client.conversations)
    assert any(row["Payment Amount - Completed USD"] for row in client.conversations)


def test_topics_are_left_off_removed_days_late_and_renamed(client):
    added = {(row["Conversation ID"], row["Topic ID"]): row["Timestamp"] for row in client.events["TOPIC_ADDED"]}
    days_late = {
        (instant(row["Timestamp"]) - instant(added[key])).days
        for row in client.events["TOPIC_REMOVED"]
        if (key := (row["Conversation ID"], row["Topic ID"])) in added
    }
    names = {(row["Topic ID"], row["Topic Name"]) for row in client.events["TOPIC_ADDED"]}
    assert 0 in days_late and max(days_late) >= 2
    assert len(names) == len(client.truth.topic_names) + 1
    assert any(totals.untagged_contact_count for totals in client.truth.agent_days.values())


def test_merges_leave_absorbed_ids_in_work_sessions_and_links(client):
    merges = client.events["MERGED"]
    absorbed = {row["Merged Conversation ID"] for row in merges} - {""}
    assert 0 < len(absorbed) < len(merges)
    assert absorbed == {row["Conversation ID"] for row in client.conversations if row["Status"] == "MERGED"}
    assert set(client.survivors) <= {
        row[name] for row in client.sessions for name in ("customer_id", "conversation_id")
    }
    assert any(link_id(row, "customer") in client.survivors for row in client.csat)


def test_the_roster_has_a_joiner_a_leaver_and_a_new_lead_but_no_in_house_agent(client):
    leads = defaultdict(set)
    for row in client.roster:
        leads[row["EID"]].add(row["Team Lead"])
    unmoved = [row for row in client.roster if len(leads[row["EID"]]) == 1]
    assert len(unmoved) == len(leads) - 1
    assert sum(row["Start Date"] > str(MODEST.first_day) for row in unmoved) == 1
    assert sum("" < row["End Date"] < str(MODEST.last_day) for row in unmoved) == 1
    assert {row["agent_id"] for row in client.sessions} - {row["Agent ID"] for row in client.roster} - {""}


def test_sheets_hold_the_slips_that_people_make(client):
    rows = client.csat + client.qa + client.qa_partner
    repeats = Counter(tuple(row.values()) for row in rows if link_id(row, "customer"))
    assert max(repeats.values()) == 2
    assert {"see ticket", ""} <= {row["Interaction ID"] for row in client.csat}
    assert any(row["Score"] == "n/a" for row in rows)
    assert sum(row["Date"] == "2026-02-30" for row in rows) == 1
    assert {row["Channel"] for row in rows} == set(GLADLY_CHANNEL)


def test_audits_link_to_a_conversation_or_item_and_surveys_mostly_to_the_customer(client):
    def kind(row):
        return next((kind for kind in ("item", "conversation", "customer") if link_id(row, kind)), None)

    assert set(map(kind, client.qa + client.qa_partner)) == {"conversation", "item", None}
    assert mean(kind(row) == "customer" for row in client.csat) > 0.75


def test_a_surveys_true_conversation_belongs_to_the_customer_in_its_link(client):
    customers = {
        row["Conversation ID"]: row["Customer ID"] for row in client.conversations if row["Status"] != "MERGED"
    }
    for number, conversation_id in client.truth.survey_conversations.items():
        assert client.survivor(link_id(client.csat[number - 2], "customer")) in (customers[conversation_id], None)


def test_the_weekly_join_both_inflates_and_misses_while_recent_contacts_match_nine_in_ten(client):
    closes, work, week_closed = Counter(), defaultdict(list), {}
    for row in client.sessions:
        day = row["agent_id"] and client.day(row["contact_session_ended_at"])
        if day and (eid := client.eid("Agent ID", row["agent_id"], day)):
            work[client.survivor(row["customer_id"])].append((day, eid, client.survivor(row["conversation_id"])))
    worked_on = {conversation_id for sessions in work.values() for *_, conversation_id in sessions}
    for row in client.conversations:
        if row["Last Closed At"] and row["Conversation ID"] in worked_on:
            week_closed[row["Conversation ID"]] = week = monday(client.day(row["Last Closed At"]))
            closes[row["Customer ID"], row["Last Channel"], week] += 1
    weekly, recent, crossed = [], [], []
    for number, row, day, eid in client.counted(client.csat):
        customer = client.survivor(link_id(row, "customer"))
        weekly.append(closes[customer, GLADLY_CHANNEL[row["Channel"]], monday(day)])
        recent.append(any(by == eid and 0 <= (day - on).days <= 7 for on, by, _ in work[customer]))
        crossed.append(week_closed.get(client.truth.survey_conversations[number], day) < monday(day))
    assert mean(count - 1 for count in weekly if count) > 0.05
    assert mean(crossed) > 0.03
    assert mean(recent) > 0.9
