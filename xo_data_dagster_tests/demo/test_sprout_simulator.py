import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta
from decimal import Decimal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import pytest

from xo_data_dagster.demo.simulator import (
    SPROUT_ARTICLE_HOSTS,
    SPROUT_CUSTOMER_ID,
    SPROUT_TOPIC_TAGS,
    Scenario,
    SproutDay,
    write_roster,
    write_sprout_client,
)
from xo_data_dagster.demo.standins import SproutStandIn

SCENARIO = Scenario("cnd", "America/New_York", date(2026, 3, 2), days=10, contacts_per_day=80)
instant = datetime.fromisoformat


def day_of(text):
    return instant(text).astimezone(ZoneInfo(SCENARIO.timezone)).date()


def is_inbound(message):
    return message["from"]["guid"] != message["profile_guid"]


def is_reply(message):
    is_answer = message["post_type"].endswith(("_MESSAGE", "_PM", "_COMMENT")) or "case_id" in message
    return not is_inbound(message) and "sent_by" in message["internal"] and is_answer


def article_count(message):
    urls = {url.rstrip(".,!?;:)") for url in re.findall(r"https?://\S+", message["text"])}
    urls.add(message.get("clickthrough_link", {}).get("long", ""))
    return sum(urlsplit(url).hostname in SPROUT_ARTICLE_HOSTS for url in urls)


class Client:
    """A simulated client, as a reader of its files sees it."""

    def __init__(self, folder):
        self.folder = folder
        simulation = write_sprout_client(SCENARIO, folder)
        write_roster([simulation], folder / "roster.csv")
        self.truth, self.roster = simulation.truth, self.sheet("roster")
        self.messages = sorted(self.lines("messages"), key=lambda message: message["created_time"])
        self.replies = list(filter(is_reply, self.messages))
        self.cases = {case["case_id"]: case for case in self.lines("cases")}
        self.threads = defaultdict(list)
        for message in self.messages:
            if "case_id" in message:
                self.threads[message["case_id"]].append(message)

    def sheet(self, name):
        return list(csv.DictReader((self.folder / f"{name}.csv").read_text(encoding="utf-8").splitlines()))

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / "sprout" / f"{name}.jsonl").read_bytes().splitlines()]

    def metadata(self, name):
        return json.loads((self.folder / "sprout" / f"{name}.json").read_bytes())

    def key(self, reply):
        day, email = day_of(reply["created_time"]), reply["internal"]["sent_by"]["email"].lower()
        for row in self.roster:
            if row["Email"] == email and row["Start Date"] <= str(day) <= (row["End Date"] or "9999"):
                return day, row["EID"]
        return None

    def recount(self):
        """The agent days that the definitions give on the files."""
        labels = [tag for tag in self.metadata("tags") if tag["type"] == "LABEL"]
        topics = {tag["tag_id"] for tag in labels if tag["text"] in SPROUT_TOPIC_TAGS}
        days, cases = defaultdict(SproutDay), defaultdict(set)
        for reply in filter(self.key, self.replies):
            totals = days[self.key(reply)]
            totals.contact_count += 1
            totals.article_links_sent += article_count(reply)
            if "case_id" not in reply:
                totals.no_case_reply_count += 1
                continue
            cases[self.key(reply)].add(reply["case_id"])
            thread = self.threads[reply["case_id"]]
            asked = next(filter(is_inbound, thread), None)
            if reply is next(filter(is_reply, thread)) and asked and asked["created_time"] <= reply["created_time"]:
                wait = instant(reply["created_time"]) - instant(asked["created_time"])
                totals.first_response_count += 1
                totals.total_first_response_time += wait // timedelta(seconds=1)
        for key, ids in cases.items():
            messages = [message for id_ in ids for message in self.threads[id_]]
            tags = {tag["id"] for message in messages for tag in message["internal"]["tags"]}
            tags |= {tag["tag_id"] for id_ in ids for tag in self.cases[id_]["tags"]}
            days[key].conversation_count = len(ids)
            days[key].unique_customer_count = len({each["from"]["guid"] for each in filter(is_inbound, messages)})
            days[key].topic_count = len(tags & topics)
        return dict(days)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    return Client(tmp_path_factory.mktemp("sprout"))


def test_truth_is_what_the_definitions_give_on_the_files(client):
    assert client.truth.sprout_days == client.recount()
    assert len(client.replies) == pytest.approx(SCENARIO.days * SCENARIO.contacts_per_day, rel=0.1)


def test_audits_are_tallied_and_link_to_no_gladly_record(client):
    starts = {row["Email"]: row["Start Date"] for row in reversed(client.roster)}
    rows = [row for row in client.sheet("qa") if row["Date"] >= starts[row["Agent Email"]]]
    tallied = sum(day.total_qa_score for day in client.truth.agent_days.values())
    assert tallied == sum(Decimal(row["Score"]) for row in rows) > 0
    assert not any(re.search("/(customer|conversation|item)/", row["Link"]) for row in rows)


def test_every_awkward_kind_of_record_occurs(client):
    threads, users = client.threads.values(), {user["id"] for user in client.metadata("users")}
    senders = [(reply["internal"]["sent_by"], client.key(reply)) for reply in client.replies]
    own = [message for message in client.messages if not is_inbound(message)]
    assert any(sender["id"] not in users and key for sender, key in senders), "a leaver"
    assert any(sender["email"].endswith("@xo.example") and not key for sender, key in senders), "off the roster"
    assert any(sender["email"].endswith("@cnd.example") for sender, _ in senders), "in house"
    assert any("sent_by" not in message["internal"] for message in own), "typed on the network"
    assert any("sent_by" in message["internal"] and not is_reply(message) for message in own), "marketing"
    assert any("case_id" not in reply for reply in client.replies), "no case"
    assert any(is_reply(thread[0]) and any(map(is_inbound, thread)) for thread in threads), "begun by the brand"
    assert any(len({each["from"]["guid"] for each in thread}) > 2 for thread in threads), "several customers"
    assert any(len({client.key(each) for each in filter(is_reply, thread)}) > 2 for thread in threads), "handed over"
    acted_on = [message for message in client.messages if "_action_last_update_time" in message]
    delays = (instant(each["_action_last_update_time"]) - instant(each["created_time"]) for each in acted_on)
    assert max(delays) > timedelta(days=3), "a late tag"


def test_nothing_is_dated_outside_the_scenario(client):
    times = re.findall(r"\d{4}-\d\d-\d\dT[\d:]+Z", json.dumps([client.messages, client.cases]))
    assert (day_of(min(times)), day_of(max(times))) == (SCENARIO.first_day, SCENARIO.last_day)


def test_the_stand_in_serves_every_message_once_for_each_of_its_groups(client, http):
    profiles, served = client.metadata("profiles"), Counter()
    http.headers["Authorization"] = "Bearer token"
    with SproutStandIn(client.folder, SPROUT_CUSTOMER_ID, "token") as sprout:
        for group in (group["group_id"] for group in client.metadata("groups")):
            ids = ", ".join(str(profile["customer_profile_id"]) for profile in profiles if group in profile["groups"])
            filters = [f"group_id.eq({group})", f"customer_profile_id.eq({ids})"]
            body = {"filters": [*filters, "created_time.in(2026-03-01..2026-04-01)"], "limit": 100}
            while body:
                page = http.post(f"{sprout.url}/v1/{SPROUT_CUSTOMER_ID}/messages", json=body).json()
                served.update(message["guid"] for message in page["data"])
                body = "paging" in page and {**body, "page_cursor": page["paging"]["next_cursor"]}
    assert served == {message["guid"]: 1 + (message["network"] == "TWITTER") for message in client.messages}


def test_a_scenario_gives_the_same_bytes_under_another_hash_seed_and_machine_zone(client, tmp_path):
    program = (
        "import datetime, pathlib, sys; from xo_data_dagster.demo.simulator import *;"
        f"write_sprout_client({SCENARIO!r}, pathlib.Path(sys.argv[1]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "1", "TZ": "Asia/Tokyo"}
    subprocess.run([sys.executable, "-c", program, tmp_path], env=environment, check=True)
    for path in tmp_path.rglob("*.*"):
        assert path.read_bytes() == (client.folder / path.relative_to(tmp_path)).read_bytes()


def test_a_quiet_desk_writes_no_messages(tmp_path):
    assert write_sprout_client(replace(SCENARIO, contacts_per_day=0), tmp_path).truth.sprout_days == {}
    assert (tmp_path / "sprout/messages.jsonl").read_text() == ""
