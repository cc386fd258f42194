"""Users' own models, on a small client that is built once."""

import shutil
import subprocess
import sys

import duckdb
import pytest

from xo_data_dagster.run.custom.trial import custom_trials
from xo_data_dagster.run.custom.worksheets import Worksheet, worksheets
from xo_data_dagster_tests.custom.billing import BY_HAND, CUSTOMER, INVOICE, WORDS, build_models, built_by, custom
from xo_data_dagster_tests.homes import attempt, edit_text, query, tenant_of, xo_data_here
from xo_data_dagster_tests.vendors.small_home import write

pytestmark = pytest.mark.xdist_group("custom")

COMMENTS = """
    select comment from duckdb_tables() where table_name = 'invoice_total'
    union all select comment from duckdb_columns() where table_name = 'invoice_total'
"""


def test_the_example_gives_the_invoice_lines_that_are_worked_by_hand(billed):
    assert query(billed, INVOICE) == BY_HAND


def test_macros_hooks_docs_and_views_work_and_another_clients_folder_is_not_read(billed):
    assert set(custom(billed)) == {
        "invoice_lines",
        "invoice_total",
        "shown",
        "surveyed",
        "customers",
        "long_calls_daily",
    }
    assert query(billed, "select cents from custom.shown") == [(42527,)]
    assert query(billed, "select model from custom.builds") == [("invoice_total",)]
    assert query(billed, COMMENTS) == [("What is owed.",), ("In cents.",)]
    assert query(billed, "select distinct client from custom.customers") == [("wbp",)]


def test_the_manuals_kpi_for_one_client_works_as_written(billed):
    assert query(billed, "select eid, long_call_count from custom.long_calls_daily") == [("E1", 1)]


def test_doctor_reads_the_tables_and_parses_the_models(own):
    found = {subject: trial() for subject, trial in custom_trials(tenant_of(own))}
    assert (found["tables.survey"], found["models"]) == ("3 rows", "they parse. Models: 6. Tests: 10.")


def test_a_model_asks_to_be_a_worksheet_in_its_meta(billed):
    assert worksheets(tenant_of(billed)) == [Worksheet("Invoice", '"CUSTOM"."INVOICE_LINES"', is_stale=False)]


def test_an_edit_rebuilds_only_that_model_and_what_reads_it_and_loads_nothing(own):
    database = own / "warehouse/WBP_DB.duckdb"
    first = database.stat()
    assert (build_models(own).custom.built, database.stat().st_ino) == (set(), first.st_ino)
    edit_text(own / "models/macros/money.sql", "100", "10")
    (own / "models/wbp/surveyed.sql").unlink()
    with duckdb.connect(database, read_only=True) as reader:
        outcome = attempt(own)
        assert reader.execute("select cents from custom.shown").fetchall() == [(42527,)]
    assert (outcome.problems, outcome.is_unchanged, built_by(outcome)) == ([], True, {"invoice_total", "shown"})
    assert query(own, "select cents from custom.shown") == [(4253,)]
    assert "surveyed" not in custom(own)


def test_models_that_fail_keep_their_contents_while_gold_and_the_others_are_published(own):
    before = custom(own)
    write(own, "models/wbp/surveyed.sql", "selec 1")
    write(own, "models/wbp/nosy.sql", f"select * from read_csv('{own}/sources/roster.csv')")
    write(own, "models/wbp/elsewhere.sql", "{{ config(schema='gold', alias='fct_contacts') }} select 1 as one")
    write(own, "models/fct-work-sessions.sql", "select 1 as one")
    write(own, "models/wbp/tests/few.sql", "{{ config(severity='warn') }} select * from {{ ref('customers') }}")
    edit_text(own / "sources/wbp/rate_card.csv", "25.50", "2550")
    (own / "sources/wbp/bonus_bands.csv").unlink()
    outcome = attempt(own)
    told = "\n".join(outcome.problems)
    assert "(models/wbp/surveyed.sql)" in told and "syntax error" in told
    assert "Failure in test total_is_small (models/wbp/tests/total_is_small.sql): Got 1 result" in told
    assert "(models/wbp/nosy.sql)" in told and "disabled" in told
    assert "few" not in told
    assert "tables.bonus_bands" in told and worksheets(tenant_of(own))[0].is_stale
    assert (outcome.golds_problems, query(own, "select count(*) from gold.fct_contacts")) == ([], [(2,)])
    assert query(own, "select count(*) from gold.fct_work_sessions") == [(2,)]
    after = custom(own)
    changed = {name for name in after if after[name] != before.get(name)}
    assert changed == {"invoice_lines", "fct_contacts", "fct-work-sessions"}
    assert set(before) < set(after)
    assert query(own, COMMENTS) == [("What is owed.",), ("In cents.",)]


def test_files_that_do_not_parse_hold_back_only_what_needs_them(own):
    before = custom(own)
    faults = {
        "lost.sql": ("select * from {{ ref('fct_wbp_contacts') }}", "names without the client's code"),
        "fct_csat.sql": ("select 1", 'two models with the name "fct_csat"'),
        "circle.sql": ("select * from {{ ref('circle') }}", "Found a cycle"),
        "wbp/invoice_total.sql": ("{{ ref(", "Compilation Error in model invoice_total"),
        "wbp/invoice_lines.yml": ("models: [{name: invoice_lines", "Syntax error near line"),
        "macros/unfinished.sql": ("{% macro half() %} {{ 1", "unexpected EOF"),
        "wbp/long_calls_daily.sql": ("", "If it is empty"),
    }
    for name, (text, _) in faults.items():
        write(own, f"models/{name}", text)
    edit_text(own / "sources/wbp/rate_card.csv", "25.50", "26")
    write(own, "models/wbp/surveyed.sql", "select count(*) from {{ ref('fct_contacts') }}")
    outcome = attempt(own)
    for name, (_, said) in faults.items():
        assert [problem for problem in outcome.problems if said in problem and f"models/{name}" in problem], name
    assert (outcome.is_published, custom(own)) == (True, before | {"surveyed": [(2,)]})
    assert "shown" in outcome.custom.held
    assert worksheets(tenant_of(own)) == [Worksheet("Invoice", '"CUSTOM"."INVOICE_LINES"', is_stale=True)]


def test_a_macro_that_would_move_every_model_holds_them_all_back(own):
    before = custom(own)
    write(own, "macros/schemas.sql", "{% macro generate_schema_name(name, node) %}gold{% endmacro %}")
    [problem, _] = build_models(own).problems
    assert "macros/schemas.sql" in problem and "always built in CUSTOM" in problem
    assert custom(own) == before and worksheets(tenant_of(own))[0].is_stale


def test_a_build_that_writes_to_gold_is_discarded(own):
    change = "update gold.fct_wbp_work_sessions set handle_time = 0"
    write(own, "models/wbp/careless.sql", f"{{% do run_query('{change}') %}} select 1 as one")
    [problem, _] = build_models(own).problems
    assert "changed gold.fct_wbp_work_sessions." in problem and "models/wbp/careless.sql" in problem
    assert query(own, "select sum(handle_time) from gold.fct_work_sessions") == [(900,)]


def test_an_erasure_rebuilds_custom_from_landing_and_leaves_nothing_of_the_customer(own, without_dagster):
    before = custom(own)
    write(own, "models/wbp/long_calls_daily.sql", "select no_such_column")
    for source in ("survey.csv", "sources/wbp/rate_card.csv"):
        (own / source).unlink()
    said = xo_data_here(own, "erase", "--client", "wbp", "--customer", CUSTOMER, "--yes", status=1).output
    assert "The customer is erased" in said and "not under `types`: Phone." in said
    after = custom(own)
    assert {name for name in after if after[name] != before[name]} == {"surveyed", "customers"}
    assert set(after) == set(before) - {"long_calls_daily"}
    joined = "select agent, stars from custom.surveyed inner join custom.customers on customer = customer_id"
    assert query(own, joined) == [("E1", 4)]
    assert query(own, "select comment, phone from custom.surveyed where stars = 3") == [("kept", "555")]
    content = (own / "warehouse/WBP_DB.duckdb").read_bytes()
    assert not [trace for trace in (CUSTOMER, WORDS) if trace in repr(after) or trace.encode() in content]


def test_a_table_that_someone_else_loads_is_read_afresh_by_every_run(own):
    shutil.rmtree(own / "models")
    write(own, "models/partner.yml", "sources: [{name: partner, tables: [{name: scores}]}]")
    write(own, "models/partner_scores.sql", "select * from {{ source('partner', 'scores') }}")
    for score in (1, 2):
        with duckdb.connect(own / "warehouse/WBP_DB.duckdb") as database:
            database.execute(
                f"create schema if not exists partner; create or replace table partner.scores as select {score}"
            )
        assert build_models(own).problems == []
        assert custom(own) == {"partner_scores": [(score,)]}


def test_a_home_without_models_neither_imports_dbt_nor_keeps_anything_for_them(built):
    script = (
        "import sys, pathlib; from xo_data_dagster.config.home import Home;"
        "from xo_data_dagster.run.custom import graph, step; from xo_data_dagster.run.request import Request;"
        "tenant = step.Tenant.of(Home.load(pathlib.Path(sys.argv[1])), 'wbp');"
        "graph.parse(tenant); step.refresh_custom(tenant, Request([]), print); print('dbt' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, built.root], text=True) == "False\n"
    assert not (built.root / ".state/custom").exists()
    assert ("custom",) not in query(built.root, "select table_name from information_schema.tables")
