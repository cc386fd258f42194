import json

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.sensors import alerts
from xo_data_dagster_tests.homes import xo_data
from xo_data_dagster_tests.live import MARKER


def test_no_secret_reaches_a_log_an_event_or_a_message(vendors, s3, monkeypatch):
    root = vendors.root
    monkeypatch.setenv("WEBHOOK", f"{vendors.slack.url}/services/{MARKER}")
    monkeypatch.setenv("HEARTBEAT", f"{vendors.slack.url}/beat/{MARKER}")
    update_settings(root / "platform.yaml", landing=s3, heartbeat_url_env="HEARTBEAT")
    update_settings(root / "clients/cnd.yaml", slack={"webhook_env": "WEBHOOK"})
    for stand_in in (vendors.gladly, vendors.sheets, vendors.sprout):
        # Each kind of fault in turn, from servers that repeat what they were sent.
        for status, times in ((400, 1), (302, 1), (200, 3), (500, 3), (403, 1), (401, None)):
            stand_in.fail(
                status,
                "",
                {"Location": f"/{MARKER}"},
                times=times,
                when=lambda request: request.path != "/token",
                echo_credentials=True,
            )
    vendors.slack.fail(200, echo_credentials=True)

    said = []
    for arguments in (
        ["run", "--client", "wbp", "--to", "2026-03-09"],
        ["run", "--client", "cnd", "--to", "2026-03-09"],
    ):
        ran = xo_data(root, *arguments, status=1)
        said += [ran.stdout, ran.stderr]
    with open_instance(root) as instance:
        for _ in range(2):
            alerts(Home.load(root), instance, said.append)
    update_settings(root / "platform.yaml", landing=s3 | {"bucket": "absent"})
    monkeypatch.setenv("DEMO_GOOGLE_KEY", f'{{"private_key": "{MARKER}"}}')
    monkeypatch.setenv("DEMO_SPROUT_TOKEN", f"{MARKER}\nX: y")
    said += [xo_data(root, "doctor", "--post", status=1).stdout, xo_data(root, "status").stdout]

    stored = [path.read_bytes().decode(errors="replace") for path in root.rglob("*") if path.is_file()]
    everything = "\n".join([*said, *stored])
    sent = {
        request.headers.get("Authorization") for stand_in in vendors.by_name.values() for request in stand_in.requests
    }
    private_key = json.loads(vendors.environment["DEMO_GOOGLE_KEY"])["private_key"].splitlines()[1]
    assert "***" in everything
    assert vendors.slack.messages
    for secret in (MARKER, private_key, *(header.split()[1] for header in sent - {None})):
        assert secret not in everything
