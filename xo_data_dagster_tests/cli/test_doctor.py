from xo_data_dagster_tests.homes import xo_data


def test_a_healthy_home_has_a_line_for_each_source_store_and_secret_and_lands_nothing(vendors):
    lines = xo_data(vendors.root, "doctor", "--post").stdout.splitlines()
    subjects = {line.split(":")[0].removeprefix("ok    ") for line in lines}
    assert {
        "wbp warehouse",
        "cnd landing",
        "core gsheet_roster",
        "wbp gladly_topics",
        "cnd secret DEMO_SPROUT_TOKEN",
    } <= subjects
    assert {message.channel for message in vendors.slack.messages} == {"#platform", "#wbp", "#cnd"}
    assert not list(vendors.root.rglob("manifest.json"))


def test_each_failure_comes_with_its_fix(vendors, monkeypatch):
    vendors.sheets.unshared.add("cnd")
    monkeypatch.delenv("DEMO_SPROUT_TOKEN")
    monkeypatch.setenv("DEMO_GLADLY_TOKEN", "expired")
    (vendors.root / "clients/new.yaml").write_text("name: New")
    output = xo_data(vendors.root, "doctor", status=1).stdout
    failures = dict(
        line.removeprefix("FAIL  ").split(": ", 1) for line in output.splitlines() if line.startswith("FAIL")
    )
    assert "Share the sheet with " in failures["cnd gsheet_qa"]
    assert "is not set" in failures["cnd secret DEMO_SPROUT_TOKEN"]
    assert "Replace DEMO_GLADLY_TOKEN" in failures["wbp gladly_work_sessions"]
    assert "`timezone` is missing" in failures["new settings"]
    assert "wbp gsheet_qa" not in failures


def test_without_slack_it_says_that_alerts_are_only_logged(unbuilt_home):
    assert "wbp alerts: no Slack is configured, so they are only logged" in xo_data(unbuilt_home, "doctor").stdout


def test_a_batch_that_has_changed_since_it_was_loaded_is_found(home):
    (home / "landing/wbp/conversations/000003/part-1.csv.gz").write_bytes(b"x")
    output = xo_data(home, "doctor", "--client", "wbp", status=1).stdout
    assert "conversations/000003/part-1.csv.gz has changed since it landed" in output
