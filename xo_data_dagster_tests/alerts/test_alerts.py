"""The sensors' own functions, on a real instance, against the Slack stand-in."""

import os
import re
import signal
from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest

from xo_data_dagster.alerts.delivery import SECONDS_BETWEEN_MESSAGES
from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.config.platform import UI_PORT_VARIABLE
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.freshness import watch_freshness
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.orchestration.monitoring.sensors import alerts, freshness, watchdog
from xo_data_dagster.orchestration.tags import ENDED_TAG
from xo_data_dagster_tests.alerts.runs import check, fail_run, pass_run, start_run
from xo_data_dagster_tests.homes import tenant_of, wait_until
from xo_data_dagster_tests.live import set_client
from xo_data_dagster_tests.processes import started_command_line


@pytest.fixture
def instance(vendors):
    with open_instance(vendors.root) as opened:
        yield opened


@pytest.fixture
def tick(vendors, instance):
    """Runs one tick of each sensor, and returns the messages that Slack accepted in it."""

    def run(log=print):
        before = len(vendors.slack.messages)
        for sensor in (watchdog, freshness, alerts):
            sensor(Home.load(vendors.root), instance, log)
        return vendors.slack.messages[before:]

    return run


def test_a_failure_is_said_once_its_repeats_are_counted_and_its_recovery_is_announced(instance, tick):
    run = fail_run(instance, "wbp", "Disk 7 is full")
    [message] = tick()
    assert message.channel == "#wbp"
    assert [line.split(":")[0] for line in message.text.splitlines()] == ["[xo-data] wbp", "Cause", "Effect", "Next"]
    assert f"<http://127.0.0.1:3000/runs/{run.run_id}|" in message.text

    fail_run(instance, "wbp", "Disk 8 is full")
    assert tick() == []
    mended = pass_run(instance, "wbp")
    [recovery] = tick()
    assert f"/runs/{mended.run_id}|" in recovery.text
    assert "wbp: Recovered: a run failed\nSeen 2 times" in recovery.text
    assert tick() == []


def test_errors_mention_whoever_is_on_call_and_warnings_wake_nobody(vendors, instance, tick):
    set_client(vendors.root, "wbp", "slack", mention="U0NCALL")
    pass_run(instance, "wbp", [check("wbp", "untagged", "Topic <!channel> @here <@U1> & <https://a.example|x>")])
    fail_run(instance, "wbp", "<!everyone>")
    error, warning = tick()
    assert (error.notified, warning.notified) == (["<@U0NCALL>"], [])
    assert "Topic &lt;!channel&gt;" in warning.text


def test_an_open_check_is_sent_again_only_for_a_new_fault_which_it_names_as_text(instance, tick):
    sent = []
    for channels in (["FAX"], ["FAX"], ["FAX", "PIGEON"], ["PIGEON"], ["FAX", "`\n<!here>"]):
        pass_run(instance, "wbp", [check("wbp", "unknown_channels", "Some", faults=channels)])
        sent.append([message.text.splitlines()[1] for message in tick()])
    new = "New since the last alert: "
    assert sent == [["Cause: Some"], [], [f"{new}`PIGEON`."], [], [f"{new}`' &lt;!here&gt;`."]]


@pytest.mark.parametrize("count", [1, 4], ids=["alone", "in a list"])
def test_each_warning_links_to_its_check_and_its_recovery_to_the_run_that_passed(instance, tick, monkeypatch, count):
    monkeypatch.setenv(UI_PORT_VARIABLE, "3001")
    names = [f"rule_{number}" for number in range(count)]
    pass_run(instance, "wbp", [check("wbp", name, "Some") for name in names])
    [warning] = tick()
    mended = pass_run(instance, "wbp", [check("wbp", name, "None", passed=True) for name in names])
    [recovery] = tick()
    assert [re.findall(r"<http://127.0.0.1:3001(.*)\|", message.text) for message in (warning, recovery)] == [
        [f"/assets/wbp/gold/fct_wbp_csat?view=checks&checkDetail={name}" for name in names],
        [f"/runs/{mended.run_id}"] * count,
    ]


def test_each_new_column_is_said_once_however_soon_the_next_run_ends_and_never_recovers(vendors, instance, tick):
    quiet = check("wbp", "new_columns", "Nothing", passed=True)
    for column in ("Mood", "Shift"):
        pass_run(instance, "wbp", [check("wbp", "new_columns", column, faults=[column], is_said_once=True)])
        pass_run(instance, "wbp", [quiet])
    read_finished_runs(Home.load(vendors.root), instance, without_daemon := AlertState())
    assert without_daemon.open_alerts() == []
    assert [message.text.splitlines()[1] for message in tick()] == ["Cause: Mood", "Cause: Shift"]
    pass_run(instance, "wbp", [quiet])
    assert tick() == []


@pytest.mark.parametrize(
    "refusal", [{"status": 200, "body": '{"ok": false, "error": "not_in_channel"}'}, {"status": 429}, {"status": 500}]
)
def test_an_alert_refused_by_slack_is_sent_on_the_next_tick(vendors, instance, tick, refusal):
    fail_run(instance, "wbp", "Broken")
    vendors.slack.fail(**refusal)
    assert [len(tick()) for _ in range(3)] == [0, 1, 0]


def test_a_webhook_gets_its_clients_alerts_and_a_client_without_slack_uses_the_platforms(
    vendors, instance, tick, monkeypatch
):
    monkeypatch.setenv("CND_WEBHOOK", vendors.slack.webhook_url("#cnd"))
    update_settings(vendors.root / "clients/cnd.yaml", slack={"webhook_env": "CND_WEBHOOK"})
    update_settings(vendors.root / "clients/wbp.yaml", slack=None)
    for code in ("cnd", "wbp"):
        fail_run(instance, code, "Broken")
    vendors.slack.fail(404, "no_service", when=lambda request: "/api/" not in request.path)
    assert [[message.channel for message in tick()] for _ in range(2)] == [["#platform"], ["#cnd"]]


def test_a_workflows_webhook_gets_an_alert_once(vendors, instance, tick, monkeypatch):
    monkeypatch.setenv("CND_WEBHOOK", vendors.slack.workflow_url("#cnd"))
    update_settings(vendors.root / "clients/cnd.yaml", slack={"webhook_env": "CND_WEBHOOK"})
    fail_run(instance, "cnd", "Broken")
    for refusal in ('{"ok": false, "error": "trigger_not_found"}', "<html>Sign in</html>"):
        vendors.slack.fail(200, refusal)
        assert tick() == []
    assert [len(tick()) for _ in range(2)] == [1, 0]

    # It can also accept one with no body at all.
    fail_run(instance, "cnd", "Out of memory")
    vendors.slack.fail(200, "")
    assert tick() == tick() == []


def test_without_slack_an_alert_is_logged_once(vendors, instance, tick):
    for file in ("platform.yaml", "clients/wbp.yaml", "clients/cnd.yaml"):
        update_settings(vendors.root / file, slack=None)
    fail_run(instance, "wbp", "Broken")
    logged = []
    assert tick(logged.append) == tick(logged.append) == []
    assert ["Cause: Broken" in line for line in logged] == [True]


def test_the_heartbeat_stops_while_alerts_cannot_get_through(vendors, instance, tick, monkeypatch):
    monkeypatch.setenv("HEARTBEAT", f"{vendors.sprout.url}/note_progress")
    update_settings(vendors.root / "platform.yaml", heartbeat_url_env="HEARTBEAT")
    tick()
    fail_run(instance, "wbp", "Broken")
    vendors.slack.fail(500)
    tick()
    assert len(vendors.sprout.requests) == 1


def test_two_clients_may_not_share_a_channel(vendors):
    update_settings(vendors.root / "clients/cnd.yaml", slack={"channel": "WBP"})
    assert set(Home.load(vendors.root).mistakes) == {"wbp", "cnd"}


def test_a_client_may_not_have_the_channel_that_others_fall_back_on(vendors):
    update_settings(vendors.root / "clients/cnd.yaml", slack={"channel": "#platform"})
    assert set(Home.load(vendors.root).mistakes) == {"cnd"}


def test_a_new_dagster_instance_is_read_from_its_first_event(vendors, instance, tick):
    for _ in range(3):
        pass_run(instance, "wbp")
    assert tick() == []
    with dg.instance_for_test() as replacement:
        fail_run(replacement, "wbp", "Broken")
        alerts(Home.load(vendors.root), replacement, print)
    assert len(vendors.slack.messages) == 1


def test_freshness_tells_no_run_from_a_failed_run_and_does_not_repeat_the_failure(vendors, instance):
    set_client(vendors.root, "wbp", "freshness", max_hours=2, max_hours_by_feed={"gold": 1})
    tenant, alert_state, now = tenant_of(vendors.root), AlertState(), datetime.now(UTC)
    states = [
        watch_freshness(tenant, instance, alert_state, now + timedelta(minutes=minutes)) for minutes in (0, 59, 61, 62)
    ]
    assert states == ["fresh", "fresh", "stale (no run)", "stale (no run)"]
    [alert] = alert_state.open_alerts()
    assert (alert.problem.detail, alert.count) == ("No run has refreshed gold yet.", 1)

    alert_state.alerts.clear()
    fail_run(instance, "wbp", "Broken")
    start_run(instance, "wbp")
    read_finished_runs(tenant.home, instance, alert_state)
    assert watch_freshness(tenant, instance, alert_state, now + timedelta(minutes=61)) == "stale (run failed)"
    assert [alert.problem.title for alert in alert_state.open_alerts()] == ["a run failed"]


def test_gold_is_stale_for_the_alerts_while_the_ui_shows_any_of_its_tables_as_stale(vendors, instance):
    set_client(vendors.root, "wbp", "freshness", max_hours_by_feed={"gold": 1})
    tenant, alert_state = tenant_of(vendors.root), AlertState()
    policies = {spec.key: spec.freshness_policy for spec in Specs(tenant).models if spec.key.path[1] == "gold"}
    assert {policy.fail_window.to_timedelta() for policy in policies.values()} == {timedelta(hours=1)}
    forgotten, *others = policies
    # A table that a release has dropped counts no longer.
    pass_run(instance, "wbp", assets=[forgotten, ["wbp", "gold", "dropped"]])
    an_hour_on = datetime.now(UTC) + timedelta(hours=1)
    pass_run(instance, "wbp", assets=others)
    assert watch_freshness(tenant, instance, alert_state, an_hour_on) == "stale (no run)"
    mended = pass_run(instance, "wbp", assets=[forgotten])
    assert watch_freshness(tenant, instance, alert_state, an_hour_on) == "fresh"
    assert [alert.recovered_by for alert in alert_state.alerts] == [mended.run_id]


def test_a_stale_client_with_no_run_at_all_is_one_alert(vendors, tick):
    set_client(vendors.root, "cnd", "freshness", max_hours=0.0001)
    [message] = wait_until(tick)
    assert (message.channel, "cnd: data is stale (no run)" in message.text, tick()) == ("#cnd", True, [])
    set_client(vendors.root, "cnd", "freshness", max_hours=26)
    assert ["Recovered" in message.text for message in tick()] == [True]


@pytest.mark.parametrize(("stop", "cause"), [(signal.SIGSTOP, "It hung"), (signal.SIGKILL, "was killed")])
def test_a_hung_or_killed_run_frees_its_place_and_is_one_alert(vendors, instance, tick, stop, cause):
    # The run is asleep when it is stopped, and so holds none of Dagster's own files.
    vendors.sprout.fail(429, headers={"Retry-After": "100"})
    with started_command_line(vendors.root, "run", "--client", "cnd", "--to", "2026-03-09") as (process, _):
        wait_until(lambda: vendors.sprout.requests)
        assert tick() == []
        os.kill(process.pid, stop)
        update_settings(vendors.root / "platform.yaml", hung_after_minutes=0.01 if stop == signal.SIGSTOP else 60)
        [message] = wait_until(tick)
        process.join(60)
        assert process.exitcode == -signal.SIGKILL
    [run] = instance.get_runs(dg.RunsFilter(job_name="cnd_refresh"))
    assert (run.is_failure, cause in run.tags[ENDED_TAG]) == (True, True)
    assert (message.channel, cause in message.text, tick()) == ("#cnd", True, [])


def test_two_causes_are_two_alerts_once_slack_is_back_however_often_they_failed(vendors, instance, tick):
    vendors.slack.fail(503, times=None)
    for number in range(40):
        fail_run(instance, "wbp", f"Batch {number} is locked")
        assert number % 20 or tick() == []
    fail_run(instance, "cnd", "Out of memory")
    assert tick() == []
    vendors.slack.recover()
    messages = tick()
    by_channel = {message.channel: message.text for message in messages}
    assert (len(messages), tick()) == (2, [])
    assert "wbp: a run failed" in by_channel["#wbp"]
    assert "Seen 40 times" in by_channel["#wbp"]
    assert "cnd: a run failed" in by_channel["#cnd"]


def test_a_huge_error_and_eighty_failed_checks_are_delivered_and_notify_nobody(instance, tick, monkeypatch):
    # These are more messages than Slack takes in a burst.
    monkeypatch.setattr("xo_data_dagster.alerts.delivery.SECONDS_BETWEEN_MESSAGES", SECONDS_BETWEEN_MESSAGES)
    checks = [check("wbp", f"rule_{number}_holds", "Topic <!channel> is wrong", "ERROR") for number in range(80)]
    fail_run(instance, "cnd", "<&>" * 7000)
    fail_run(instance, "wbp", "Batch 1 is locked", checks)
    messages = [message for _ in range(3) for message in tick()]
    texts = {channel: "".join(m.text for m in messages if m.channel == channel) for channel in ("#wbp", "#cnd")}
    assert all(texts["#wbp"].count(f"check rule_{number}_holds") == 1 for number in range(80))
    assert "&lt;&amp;&gt;" in texts["#cnd"]
    assert ("rule_" in texts["#cnd"], "&amp;" in texts["#wbp"]) == (False, False)
    assert all(len(message.text) < 4000 and not message.notified for message in messages)
