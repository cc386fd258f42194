"""Two weeks of a client with queues, hours, a QA form and disputes. One afternoon of the second is understaffed."""

from datetime import date

from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster_tests.homes import read_csv, run_pipeline, write_csv

CALM_WEEK, FAILING_WEEK, FAILING_DAY = date(2026, 3, 2), date(2026, 3, 9), date(2026, 3, 11)
APPROVER, REASON, COMMENT = "Manager 9", "<i>Upheld</i> on appeal", "<img src=x> My order never came"
MOVER, NEW_LEAD = "WBP-002", "Lead 7"
# Agent 003 has another lead of the same name. Surveys that score 2 name a colleague.
NAMESAKES, GOSSIP = "WBP-003", "I preferred AGENT 008"
CLEAN = {"bad_link_rate": 0, "bad_score_rate": 0, "duplicate_row_rate": 0}


def build(root, contacts_per_day=250):
    """Returns the three evaluations that are left out, rescored and reassigned."""
    staffed = {"has_queues": True, "has_service_levels": True, "has_hours": True, "understaffed_on": FAILING_DAY}
    scenario = Scenario("wbp", "America/New_York", CALM_WEEK, 14, contacts_per_day, **staffed, **CLEAN)
    write_simulated_home(root, {"Warby Parker": scenario})
    folder = root / "sources/wbp"
    sheets = {name: {"file": f"sources/wbp/{name}.csv"} for name in ("qa", "csat", "targets", "inbox_glossary")}
    sheets["qa"] |= {"columns": {"id": "ID"}, "questions": ["Greeting", "Verified"]}
    sheets["qa"]["auto_fail"] = {"column": "Failed", "values": ["Yes"]}
    update_settings(root / "clients/wbp.yaml", sheets=sheets | {"adjustments": {"file": "sources/wbp/disputes.csv"}})

    qa = [
        row
        | {"ID": f"Q{at}", "Greeting": "No" if at % 3 else "Yes", "Verified": "N/A" if at % 5 == 0 else "Yes"}
        | {"Failed": "Yes" if row["Date"] == "2026-03-13" and "005" in row["Agent Email"] else "No"}
        for at, row in enumerate(read_csv(folder / "qa.csv"))
    ]
    disputed = [row for row in qa if row["Date"] >= str(FAILING_WEEK) and "001" in row["Agent Email"]][:3]
    other = next(row["Agent Email"] for row in qa if "003" in row["Agent Email"])
    faulty = [qa[1] | {"ID": "Q-late", "Date": "2062-03-10"}, qa[2] | {"ID": "Q-text", "Score": "good"}]
    write_csv(folder / "qa.csv", [*qa, *faulty])
    approval = {"Reason": REASON, "Approver": APPROVER, "Approved On": "2026-03-16"}
    actions = [("exclude", ""), ("rescore", "12"), ("reassign", other)]
    write_csv(
        folder / "disputes.csv",
        [
            {"Feed": "qa", "Record": row["ID"], "Action": action, "Value": value, **approval}
            for row, (action, value) in zip(disputed, actions, strict=True)
        ],
    )
    comments = {"1": COMMENT, "2": GOSSIP}
    surveys = [row | {"Comment": comments.get(row["Score"], "")} for row in read_csv(folder / "csat.csv")]
    # One has a colleague's name for its channel.
    pasted = next(row for row in surveys if row["Date"] == "2026-03-10" and "001" in row["Agent Email"])
    pasted["Channel"] = "Agent 008"
    write_csv(folder / "csat.csv", [*surveys, surveys[-1]])

    roster = read_csv(root / "sources/roster.csv")
    mover = next(row for row in roster if row["EID"] == MOVER)
    moved = [
        mover | {"End Date": "2026-03-11"},
        mover | {"Start Date": "2026-03-12", "End Date": "", "Team Lead": NEW_LEAD},
    ]
    roster = [*(row for row in roster if row["EID"] != MOVER), *moved]
    for row in roster:
        row["Team Lead Email"] = (
            f"{'Other' if row['EID'] == NAMESAKES else row['Team Lead'].replace(' ', '')}@xo.example"
        )
    write_csv(root / "sources/roster.csv", roster)
    run_pipeline(root)
    return disputed
