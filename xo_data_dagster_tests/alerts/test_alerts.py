"""The alerts sensor's own function, on a real instance, against the Slack stand-in."""

from datetime import UTC, datetime, timedelta

import dagster as dg
import pytest

from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.freshness import watch_freshness
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.orchestration.monitoring.sensors import alerts
from xo_data_dagster_tests.alerts.runs import check, fail_run, pass_run, start_run
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.live import set_client


@pytest.fixture
def instance(vendors):
    with open_instance(vendors.root) as opened:
        yield opened


@pytest.fixture
def tick(vendors, instance):
    """Runs one tick, and returns the messages that Slack accepted in it."""

    def run(log=print):
        before = len(vendors.slack.messages)
        alerts(Home.load(vendors.root), instance, log)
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
    pass_run(instance, "wbp")
    [recovery] = tick()
    assert "wbp: Recovered: a run failed\nSeen 2 times" in recovery.text
    assert tick() == []


def test_errors_mention_whoever_is_on_call_and_warnings_wake_nobody(vendors, instance, tick):
    set_client(vendors.root, "wbp", "slack", mention="U0NCALL")
    pass_run(instance, "wbp", [check("wbp", "untagged", "Topic <!channel> @here <@U1> & <https://a.example|x>")])
    fail_run(instance, "wbp", "<!everyone>")
    error, warning = tick()
    assert (error.notified, warning.notified) == (["<@U0NCALL>"], [])
    assert "Topic &lt;!channel&gt;" in warning.text


def test_an_open_check_is_sent_again_only_for_a_new_fault(instance, tick):
    sent = []
    for channels in (["FAX"], ["FAX"], ["FAX", "PIGEON"], ["PIGEON"]):
        pass_run(instance, "wbp", [check("wbp", "unknown_channels", "Some", faults=channels)])
        sent.append(len(tick()))
    assert sent == [1, 0, 1, 0]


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
