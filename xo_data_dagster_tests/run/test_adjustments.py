"""Adjustments change what their definitions say, whatever happens to the sheets."""

import random
from collections import Counter
from datetime import date

import pytest

from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster_tests.homes import attempt, land_files, query, run_pipeline, tables, tenant_of, xo_data_here
from xo_data_dagster_tests.manual import documented
from xo_data_dagster_tests.run import disputed_sheets as sheets
from xo_data_dagster_tests.run.test_erasure_in_sheets import PHONE, erase, land_answers, land_calls
from xo_data_dagster_tests.run.trials import tried
from xo_data_dagster_tests.vendors.small_home import calls, land, small_home, stored, write

RECORD = "cast(kpi_date as varchar), eid, {score}, coalesce(is_auto_fail, false), raw_eid, raw_score"
FACTS = " union all ".join(
    f"select '{feed}', {RECORD.format(score=score)} from gold.{fact}"
    for feed, fact, score in [
        ("qa", "fct_qa_internal", "qa_score"),
        ("qa_partner", "fct_qa_partner", "qa_score"),
        ("csat", "fct_csat", "csat_score"),
    ]
)
EFFECTS = "select metric, kpi_date, eid, sum({}), sum({}) from gold.rpt_adjustment_effects_daily group by all"
FIGURES = """
    select metric, kpi_date, eid, count(*), sum(record_value) from gold.rpt_metric_records
    where is_counted and metric in (select metric from gold.rpt_adjustment_effects_daily) group by all
"""
ARCHIVED_BEFORE = "2026-03-09"


def land_in_steps(root, chance, adjustments):
    """Some are deleted and come back, and the sheet is sorted anew each time."""
    for count in (chance.randrange(len(adjustments)), chance.randrange(len(adjustments)), len(adjustments)):
        sheets.write_adjustments(root, chance, chance.sample(adjustments, count))
        land(root, "adjustments")


@pytest.mark.parametrize(("seed", "actions"), [(1, sheets.ACTIONS), (2, sheets.ACTIONS), (3, ["reassign"])])
def test_any_order_of_rows_and_landings_gives_what_the_definitions_say(tmp_path, seed, actions):
    root, chance = small_home(tmp_path / "home", sheets=sheets.SHEETS), random.Random(seed)
    records = sheets.records_of(seed)
    adjustments = sheets.adjustments_of(seed, records, actions)
    land(root, "roster", "core")
    land_in_steps(root, chance, adjustments)
    sheets.write_sheets(root, chance, records)
    land_files(root)

    counted, states = tried(
        root,
        f"select feed, {RECORD.format(score='score')} from {{int_scored_rows}} where exclusion_reason is null",
        "select reason, state from {rpt_adjustments}",
    )

    assert Counter(counted) == sheets.counted(records, adjustments) != sheets.counted(records, [])
    assert sorted(states) == sorted(sheets.states(adjustments).items())
    assert {state for _, state in states} == {"applied", "pending", "unmatched", "ambiguous", "superseded"}
    if actions == ["reassign"]:
        totals = Counter((feed, day, score) for feed, day, _, score, *_ in counted)
        assert totals == Counter((record.feed, record.day, record.score) for record in records)


def test_an_adjustment_finds_only_its_own_link_and_knows_its_agent_however_she_signs(tmp_path):
    root = small_home(tmp_path, sheets={"qa": {"file": "qa.csv"}, "adjustments": sheets.SHEETS["adjustments"]})
    write(root, "sources/roster.csv", "EID,Full Name,Email,Client,Agent ID", "E1,Agent Uño,one@xo.example,wbp,a1")
    desk, mail = "https://desk.example", "https://mail.example/u/0/#inbox"
    links = [f"{desk}/agent/tickets/812", f"{desk}/chats/812", f"{desk}/tickets/5/notes/1", f"{mail}/Fa", f"{mail}/Fb"]
    found = {
        f"{desk}/tickets/812/?from=mail#top": links[0],
        "desk.example/chats/812": links[1],
        f"{mail}/Fb": links[4],
        "1": links[2],
        f"{mail}/Fc": None,
        f"{desk}/tickets/6/notes/1": None,
        "https://another.example/tickets/5/notes/1": None,
        "QA/2026/1": None,
    }
    herself = [
        "agent uno",
        "Uño, Agent",
        "Agent Uño (QA)",
        "Agent Uno - SME",
        "Agent Uno, SME",
        "Agent Uno <a@b.example>",
    ]
    write(root, "qa.csv", "Date,Agent Email,Link,Score", *(f"2026-03-02,one@xo.example,{link},80" for link in links))
    write(
        root,
        "adjustments.csv",
        ",".join(sheets.HEADERS[:7]),
        *(f"qa,{record},rescore,90,link,Agent Unobe,2026-03-03" for record in found),
        *(f'qa,{links[3]},exclude,,signed,"{approver}",2026-03-03' for approver in herself),
    )
    land(root, "roster", "core")
    land_files(root)

    [rows] = tried(root, "select reason, record, record_source_row, approver, state from {int_adjustments}")

    assert {record: row and links[row - 2] for reason, record, row, *_ in rows if reason == "link"} == found
    assert {state for reason, *_, state in rows if reason == "link"} == {"applied", "unmatched"}
    assert {name: state for reason, *_, name, state in rows if reason == "signed"} == dict.fromkeys(herself, "pending")


def restated(root):
    """The causes given for each agent's day in the last publication."""
    sql = "select kpi_date, subject_id, cause from intermediate.int_reported_figures where subject_kind = 'agent'"
    last = "publication = (select max(publication) from intermediate.int_reported_figures)"
    return {
        (str(day), eid, cause) for day, eid, causes in query(root, f"{sql} and {last}") for cause in causes.split("; ")
    }


def test_adjustments_hold_over_an_export_an_archive_an_erasure_and_a_rebuild_until_deleted(tmp_path, without_dagster):
    root, chance = small_home(tmp_path, sheets=sheets.SHEETS), random.Random(4)
    records = sheets.records_of(4)
    adjustments = sheets.adjustments_of(4, records)
    outcome, states = sheets.adjusted(records, adjustments), sheets.states(adjustments)
    sheets.write_sheets(root, chance, records)
    sheets.write_adjustments(root, chance, [each for each in adjustments if each.state])
    run_pipeline(root)
    assert Counter(query(root, FACTS)) == sheets.counted(records, [])
    raw_figures = set(query(root, FIGURES))

    # The old evaluations leave their sheet, and the other sheets are exported again in another order.
    tenant_of(root).decisions.add(
        Archive(kind="archive", feed="qa", before=date.fromisoformat(ARCHIVED_BEFORE), batch_id=1)
    )
    archived = [record for record in records if record.feed == "qa" and record.day < ARCHIVED_BEFORE]
    sheets.write_sheets(root, chance, [record for record in records if record not in archived])
    land_in_steps(root, chance, adjustments)
    built = attempt(root)
    assert built.problems == []
    assert Counter(query(root, FACTS)) == sheets.counted(records, adjustments)
    assert any(outcome.get(record, record).points != record.points for record in archived)
    assert len(records) - len(outcome) > 15
    assert query(root, "select * from intermediate.int_lost_records") == []
    assert dict(query(root, "select reason, state from gold.rpt_adjustments")) == states
    assert query(root, "select count(*) from gold.rpt_excluded_records where reason = 'adjusted'") == [
        (len(records) - len(outcome),)
    ]
    assert query(root, "select distinct row_count from gold.rpt_reconciliation where step = 'remainder'") == [(0,)]
    faulty = sum(bool(each.state) for each in adjustments)
    assert query(root, "select fault, count(fix) from gold.rpt_fix_list where feed = 'adjustments' group by all") == [
        ("adjustment", faulty)
    ]
    [check] = [check for check in built.build.checks if check.name == "unapplied_adjustments"]
    assert check.summary.startswith(f"Adjustments that change nothing: {faulty}.")
    assert "customer0" not in repr(check)

    assert {row for row in query(root, EFFECTS.format("raw_count", "raw_total")) if row[3]} == raw_figures
    assert {row for row in query(root, EFFECTS.format("record_count", "total")) if row[3]} == set(query(root, FIGURES))
    touched = {each.record for each in adjustments if states[each.row["Reason"]] == "applied"}
    assert query(root, "select sum(adjusted_count) from gold.rpt_adjustment_effects_daily where metric = 'csat'") == [
        (sum(record.feed == "csat" for record in touched),)
    ]
    surveys = [now for now in outcome.values() if now.feed == "csat"]
    assert query(root, "select sum(satisfied_count), sum(total_csat) from gold.agg_agent_daily") == [
        (sum(each.points >= 4 for each in surveys), sum(each.score for each in surveys))
    ]
    reassigned = {each.record for each in adjustments if each.action == "reassign"}
    survey = next(record for record in records if record.feed == "csat" and record not in {*outcome, *reassigned})
    [(row,)] = query(
        root,
        "select source_row from gold.rpt_adjustments where state = 'applied' and feed = 'csat' "
        f"and kpi_date = '{survey.day}' and record like '{survey.link}%'",
    )
    cause = f"adjustments batches 2 to 4 (adjustments.csv), row {row}: exclude"
    assert {(day, eid) for day, eid, told in restated(root) if told == cause} == {(survey.day, survey.eid)}

    # Erasing rebuilds everything from landing.
    customer, figures = f"customer{survey.number // 2:04d}", set(query(root, FIGURES))
    assert customer in str(query(root, "select record from gold.rpt_adjustments"))
    xo_data_here(root, *documented("erase", customer=customer), "--yes")
    assert set(query(root, FIGURES)) == figures
    assert dict(query(root, "select state, count(*) from gold.rpt_adjustments group by 1")) == Counter(states.values())
    everything = str([tables(root, layer, without=()) for layer in ("silver", "intermediate", "gold", "checks")])
    assert customer not in everything
    assert f"words {survey.number:04d}" not in everything

    sheets.write_adjustments(root, chance, [])
    assert attempt(root).problems == []
    assert set(query(root, FIGURES)) == raw_figures
    assert query(root, "select * from intermediate.int_lost_records") == []
    cause = f"adjustments batch 5 (adjustments.csv), row {row}: exclude deleted"
    assert (survey.day, survey.eid, cause) in restated(root)


def test_erasing_a_logs_customer_leaves_the_survey_and_its_adjustment_with_one_link(tmp_path):
    root = small_home(tmp_path, **calls(), sheets={name: sheets.SHEETS[name] for name in ("csat", "adjustments")})
    link = f"https://survey.example/?phone={PHONE}"
    land_calls(root, (1, 8, PHONE))
    land_answers(root, ("one", link, "I am Sam"))
    write(root, "adjustments.csv", ",".join(sheets.HEADERS[:7]), f"csat,{link},exclude,,Sam was rude,lead,2026-03-03")
    land(root, "adjustments")
    erase(root, PHONE)
    [answer], [adjustment] = stored(root, "csat"), stored(root, "adjustments")
    assert answer[3] == adjustment[1]
    assert PHONE not in adjustment[1]
    assert "Sam" not in adjustment[4]


def test_erasing_a_customer_reaches_the_reason_of_an_adjustment_that_has_their_surveys_id(tmp_path):
    csat = {"file": "csat.csv", "columns": {"id": "Response"}}
    root = small_home(tmp_path, sheets={"csat": csat, "adjustments": sheets.SHEETS["adjustments"]})
    ids = {"Sam": "R_2kX9fQ7wLm3ZpAb", "Kim": "R_2kX9fQ7wLm3ZpAc"}
    answers = [f"2026-03-02,one@xo.example,https://d.example/customer/profile{who},1,{ids[who]}" for who in ids]
    write(root, "csat.csv", "Date,Agent Email,Interaction ID,Score,Response", *answers)
    rows = [f"csat,{ids[who]},exclude,,{who} was rude,lead,2026-03-03" for who in ids]
    write(root, "adjustments.csv", ",".join(sheets.HEADERS[:7]), *rows)
    land(root, "csat")
    land(root, "adjustments")
    erase(root, "profileSam")
    sams, kims = stored(root, "adjustments")
    assert [sams[1], kims[1]] == [answer[4] for answer in stored(root, "csat")] == list(ids.values())
    assert "Sam" not in sams[4]
    assert kims[4] == "Kim was rude"
