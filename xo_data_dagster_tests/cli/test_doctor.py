import duckdb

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


def test_a_changed_batch_lost_decisions_and_the_lack_of_slack_each_have_their_line(home):
    (home / "landing/wbp/conversations/000003/part-1.csv.gz").write_bytes(b"x")
    with duckdb.connect(home / "warehouse/WBP_DB.duckdb") as shell:
        shell.execute("update control.build set decision_count = 1")
    output = xo_data(home, "doctor", "--client", "wbp", status=1).stdout
    said = {subject: text for subject, _, text in (line.partition(": ") for line in output.splitlines())}
    assert "conversations/000003/part-1.csv.gz has changed since it landed" in said["FAIL  wbp landing"]
    assert "an erased customer is back" in said["FAIL  wbp warehouse"]
    assert said["ok    wbp alerts"].startswith("no Slack is configured, so they are only logged")
