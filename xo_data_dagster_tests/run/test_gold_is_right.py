from collections import Counter
from dataclasses import asdict, fields

import pytest

from xo_data_dagster.demo.simulator import AgentDay
from xo_data_dagster_tests.homes import query, read_csv, tables


@pytest.mark.parametrize("code", ["wbp", "kiw"])
def test_gold_equals_what_the_simulator_knows_it_made(built, code):
    truth = built.simulations[code].truth
    measures = ", ".join(f"coalesce({field.name}, 0)" for field in fields(AgentDay))
    agent_days = query(built.root, f"select kpi_date, eid, {measures} from gold.agg_{code}_agent_daily", code)
    assert {row[:2]: asdict(AgentDay(*row[2:])) for row in agent_days} == {
        key: asdict(day) for key, day in truth.agent_days.items()
    }
    by_topic = (
        "select topic_id, sum(contact_count) from gold.rpt_metrics_topic_daily where contact_count > 0 group by all"
    )
    assert dict(query(built.root, by_topic, code)) == truth.topic_contacts
    assert dict(query(built.root, "select topic_id, topic_name from gold.dim_topic", code)) == truth.topic_names
    assert {row for (row,) in query(built.root, "select source_row from gold.fct_csat", code)} == set(
        truth.survey_conversations
    )


@pytest.mark.parametrize(("code", "other"), [("wbp", "kiw"), ("kiw", "wbp")])
def test_neither_clients_database_holds_a_row_of_the_others(built, code, other):
    people = [row for row in read_csv(built.root / "sources/roster.csv") if row["Client"] == other]
    contacts = read_csv(built.root / f"sources/{other}/gladly/work_sessions/2026-03-03.csv")
    foreign = {person[column] for person in people for column in ("EID", "Email", "Agent ID")}
    foreign |= {contact[column] for contact in contacts for column in ("contact_session_id", "customer_id")}
    schemas = query(built.root, "select distinct table_schema from information_schema.tables", code)
    held = {
        cell
        for (schema,) in schemas
        for rows in tables(built.root, schema, code).values()
        for row in rows
        for cell in row
    }
    assert foreign
    assert foreign.isdisjoint(held)


def test_every_gold_table_is_also_there_without_the_clients_code(built):
    for name, rows in tables(built.root).items():
        assert Counter(query(built.root, f"select * from gold.{name.replace('_wbp_', '_')}")) == rows
