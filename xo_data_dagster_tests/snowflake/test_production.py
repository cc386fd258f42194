"""The whole path on one emulated account. A build there is slow, so each fixture's builds serve several tests."""

import base64
import json
import os
import re
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings, write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.run.comparison import Comparison, compare_gold
from xo_data_dagster.tenants.snowflake import admin_session
from xo_data_dagster.warehouse.interface import Views
from xo_data_dagster.warehouse.snowflake.session import Session
from xo_data_dagster_tests.custom.billing import INVOICE
from xo_data_dagster_tests.homes import (
    attempt,
    query,
    read_csv,
    run_pipeline,
    tenant_of,
    write_csv,
    xo_data_here,
)
from xo_data_dagster_tests.live import DAYS, MARKER, ZONE, vendors_of
from xo_data_dagster_tests.snowflake import invoices
from xo_data_dagster_tests.snowflake.syntax import unparsable

pytestmark = pytest.mark.xdist_group("snowflake")

NAME = """Condé's "Nast" \\' or true; -- $x $$ 100% %s {{ 1/0 }}"""


@dataclass(frozen=True)
class Verified:
    output: str
    statements: list
    before: tuple
    after: tuple

    @property
    def second_load(self):
        """From the end of the client's first publication."""
        sent = sql_of([statement for statement in self.statements if statement["role"].endswith("ONE_LOADER")])
        first_overwrite = next(at for at, sql in enumerate(sent) if sql.startswith("insert overwrite"))
        return sent[sent.index("commit", first_overwrite) :]


@dataclass(frozen=True)
class Moved:
    output: str
    rebuilt: Comparison
    idle_run: list


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    """cnd has Sprout, and the roster knows it by an awkward name."""
    root = tmp_path_factory.mktemp("laptop")
    write_simulated_home(
        root,
        gladly={"Warby Parker": Scenario("wbp", ZONE, DAYS.first_day, 1, 10)},
        sprout={NAME: Scenario("cnd", ZONE, DAYS.first_day, 3, 40)},
    )
    update_settings(
        root / "clients/cnd.yaml",
        service_levels=[{"within": "10m", "clock": "business"}],
        business_hours={"mon-sun": "09:10-12:00, 13:00-17:00"},
    )
    roster = read_csv(root / "sources/roster.csv")
    eid = next(row["EID"] for row in roster if row["Client"] == "cnd" and not row["End Date"])
    roster = [row | {"Client": row["Client"].replace("cnd", NAME)} for row in roster]
    next(row for row in roster if row["Client"] == NAME)["Client"] = f"wbp, {NAME}"
    write_csv(root / "sources/roster.csv", roster)
    with vendors_of(root):
        invoices.add_hours_and_example(root, eid)
        yield root


@pytest.fixture(scope="module")
def production(account, laptop, tmp_path_factory):
    root = tmp_path_factory.mktemp("production")
    shutil.copytree(laptop / "clients", root / "clients")
    shutil.copytree(laptop / "models", root / "models")
    shutil.copy(laptop / "platform.yaml", root)
    account.use_for(root)
    assert "an-external-id" in xo_data_here(root, "provision", "--apply").output
    return root


def contents(root):
    """Every database in the account, and every key in landing."""
    with admin_session(Home.load(root).platform) as session:
        databases = {row["name"] for row in session.run("show databases").records()}
    listed = tenant_of(root).store._client.list_objects_v2(Bucket="landing")
    return databases, {found["Key"] for found in listed["Contents"]}


@pytest.fixture(scope="module")
def moved(account, laptop, production):
    run_pipeline(laptop, "cnd", DAYS)
    store = tenant_of(production).store
    for path in (laptop / "landing").rglob("*.*"):
        store.put(path.relative_to(laptop / "landing").as_posix(), path)
    ran = xo_data_here(production, "rebuild", "--client", "cnd")
    # Provisioning again must harm nothing.
    xo_data_here(production, "provision", "--apply")
    with account.recording() as idle_run:
        assert attempt(production, "cnd", feeds=None).is_unchanged
    rebuilt = compare_gold(tenant_of(laptop, "cnd"), tenant_of(production, "cnd"))
    return Moved(ran.output, rebuilt, idle_run)


@pytest.fixture(scope="module")
def verified(account, production, moved):
    before = contents(production)
    with account.recording() as statements:
        output = xo_data_here(production, "verify").output
    return Verified(output, statements, before, contents(production))


def sql_of(statements):
    return [" ".join(statement["sql"].lower().split()) for statement in statements]


def test_a_laptops_landing_gives_the_same_gold_on_snowflake(moved, production):
    assert moved.rebuilt.differences == []
    assert moved.rebuilt.cells > 0
    [(replies, links)] = query(production, "select count(*), sum(article_link_count) from gold.fct_replies", "cnd")
    assert replies > 0
    assert links > 0
    paused = "select count(*) from gold.fct_queued_contacts where clock_wait_time > 0 and clock_wait_time < wait_time"
    assert query(production, paused, "cnd") != [(0,)]


def test_the_example_gives_the_same_invoice_lines_and_a_model_that_fails_keeps_its_contents(moved, laptop, production):
    assert query(laptop, INVOICE, "cnd") == query(production, INVOICE, "cnd") == invoices.BY_HAND
    invoices.break_one_and_add_a_view(production)
    [problem, _] = attempt(production, "cnd", feeds=None, is_custom_only=True).problems
    assert "Failure in test is_free (models/cnd/tests/is_free.sql)" in problem
    warehouse = tenant_of(production).warehouse
    names, other = warehouse.names("cnd"), warehouse.names("wbp")
    with warehouse.session(names, names.reader, names.database) as session:
        assert session.run(INVOICE).rows == invoices.BY_HAND
        assert session.run("select rate from CND_DB.custom.top_rate").rows == [(30,)]
        assert session.is_refused("select * from CND_DB.tables.rate_card")
    with warehouse.session(other, other.loader, other.database) as session:
        assert session.is_refused("select * from CND_DB.custom.invoice_lines")


def test_a_run_with_nothing_new_only_reads(moved):
    assert {sql.split()[0] for sql in sql_of(moved.idle_run)} == {"select"}


def test_verify_finds_a_gladly_clients_gold_the_same_and_other_clients_refused(verified):
    assert re.search(r"ok    Gold is the same: [1-9]", verified.output)
    assert re.search(r"ok    \w+_TWO_READER is refused: .*_ONE_DB.gold", verified.output)
    assert "Verified." in verified.output


def test_a_second_load_adds_to_silver(verified):
    assert any(re.match(r"merge into \w+\.silver\.work_sessions", sql) for sql in verified.second_load)


def test_verify_removes_what_it_made_and_nothing_else(verified):
    assert verified.after == verified.before
    assert "CND_DB" in verified.after[0]
    sent = "\n".join(sql_of(verified.statements))
    made = set(re.findall(r"create ((?:database|role|user|warehouse|storage integration)) if not exists (\w+)", sent))
    assert made == set(re.findall(r"drop (database|role|user) if exists (\w+)", sent))
    assert all(name.startswith("xo_verify_") for _, name in made)
    assert not [path for path in Path(os.environ["XDG_CACHE_HOME"]).rglob("*.json") if "XO_VERIFY_" in path.read_text()]


def test_an_awkward_name_stays_text_and_shows_the_client_its_own_roster_rows(moved, laptop, production):
    assert query(production, "select client_name from control.settings", "cnd") == [(NAME,)]
    warehouse = tenant_of(production).warehouse
    names, everyone = warehouse.names("cnd"), Counter(row["Client"] for row in read_csv(laptop / "sources/roster.csv"))
    with warehouse.session(names, names.loader, names.database) as session:
        shown = Counter(client for (client,) in session.run("select client from CORE_DB.FOR_CND.roster").rows)
        # The row that it shares does not say with whom.
        assert shown == {NAME: everyone[NAME], "cnd": 1}
        assert session.is_refused("select client from CORE_DB.silver.roster")
    assert len(everyone) > 1


def test_an_ordinary_publish_replaces_no_gold_table_or_view(verified):
    changes = {sql.split()[0] for sql in verified.second_load if re.match(r"(\w+ )+\w+_one_db\.gold\.", sql)}
    assert changes - {"select"} == {"insert"}


def test_silver_is_never_transient(account, verified):
    made = [re.match(r"create ([\w ]*)table (?:\w+\.)?silver\.", sql) for sql in sql_of(account.statements())]
    assert {match[1] for match in made if match} - {""} == {"or replace "}


def test_statements_are_tagged_with_client_and_run_and_name_their_table(verified):
    tags = {
        sql: json.loads(statement["tag"])
        for sql, statement in zip(sql_of(verified.statements), verified.statements, strict=True)
        if statement["role"].endswith("ONE_LOADER") and sql.startswith(("copy", "create", "insert", "merge"))
    }
    assert {(tag["client"], tag["run"]) for tag in tags.values()} == {("one", "verify")}
    assert all(tag["asset"].startswith("one/bronze/") for sql, tag in tags.items() if sql.startswith("copy"))
    makes_contacts = re.compile(r"\s*create [\w ]+_workspace\.gold\.fct_one_contacts\b", re.IGNORECASE)
    named = {statement["node"] for statement in verified.statements if makes_contacts.match(statement["sql"])}
    assert named == {"model.xo_data.fct_contacts"}


def test_the_key_and_its_passphrase_reach_no_output_log_or_cache(account, production, moved, verified):
    private = tenant_of(production).warehouse.key.private
    secrets = [MARKER.encode(), os.environ["SNOWFLAKE_KEY"].splitlines()[12].encode()]
    secrets += [private[600:640], base64.b64encode(private)[800:830]]
    files = [account.log, *production.rglob("*"), *Path(os.environ["XDG_CACHE_HOME"]).rglob("*.*")]
    written = {path: path.read_bytes() for path in files if path.is_file()}
    assert ".log" in {path.suffix for path in written}
    assert "snowflake-__client__-parsed.json" in {path.name for path in written}
    written["output"] = (moved.output + verified.output).encode()
    assert any(b"Published CND_DB" in content for content in written.values())
    assert [place for place, content in written.items() if any(secret in content for secret in secrets)] == []


def test_a_wrong_passphrase_is_explained_and_not_repeated(production, monkeypatch):
    monkeypatch.setenv("SNOWFLAKE_PASSPHRASE", f"not-{MARKER}")
    with pytest.raises(WarehouseError, match="passphrase is wrong") as raised:
        query(production, "select 1")
    assert MARKER not in str(raised.value)


class TestPublishing:
    """On wbp, which dbt never builds here."""

    @pytest.fixture
    def warehouse(self, production):
        warehouse = tenant_of(production).warehouse
        self.publish(warehouse, 1, is_rebuild=True)
        return warehouse

    def fill(self, workspace, score, columns=("score",)):
        for schema, table in (("gold", "fct_a"), ("gold", "fct_b"), ("silver", "qa")):
            workspace.write_table(schema, table, dict.fromkeys(columns, "bigint"), [dict.fromkeys(columns, score)])

    def publish(self, warehouse, score, is_rebuild=False, columns=("score",)):
        with warehouse.workspace("wbp", "test") as workspace:
            if is_rebuild:
                workspace.start_over()
            self.fill(workspace, score, columns)
            both = (
                "select score from WBP_DB_WORKSPACE.gold.fct_a union all select score from WBP_DB_WORKSPACE.gold.fct_b"
            )
            workspace.publish(Views({"gold.rpt_both": both}))

    def read(self, warehouse, sql="select score from WBP_DB.gold.rpt_both"):
        names = warehouse.names("wbp")
        with warehouse.session(names, names.reader, names.database) as session:
            return session.run(sql).rows

    def test_a_reader_keeps_the_last_good_gold_during_and_after_a_failed_build(self, warehouse):
        with pytest.raises(WarehouseError), warehouse.workspace("wbp", "test") as workspace:
            self.fill(workspace, 2)
            assert self.read(warehouse) == [(1,), (1,)]
            workspace.query("select * from gold.no_such_table")
        assert self.read(warehouse) == [(1,), (1,)]

    def test_a_workspace_is_used_again_only_while_it_is_as_it_was_published(self, warehouse):
        with warehouse.workspace("wbp", "test") as workspace:
            workspace.start_over()
            self.fill(workspace, 1)
            record = {"code_version": "a", "inputs": "b", "built_at": "c"}
            workspace.write_table("control", "build", dict.fromkeys(record, "varchar"), [record])
            workspace.publish(Views())
        with warehouse.workspace("wbp", "test") as workspace:
            assert {"gold.fct_a", "silver.qa"} <= workspace.contents.unchanged
            self.fill(workspace, 2)
        with warehouse.workspace("wbp", "test") as workspace:
            assert workspace.contents.unchanged == set()
            assert workspace.query("select score from silver.qa").rows == [(1,)]

    @pytest.mark.parametrize("columns", [("score",), ("added", "score")])
    def test_a_reader_keeps_it_through_a_publish_that_stops_before_its_commit(self, warehouse, monkeypatch, columns):
        run, seen_meanwhile = Session.run, []

        def stop_at_commit(session, sql, *values):
            if sql == "commit":
                seen_meanwhile.extend(self.read(warehouse))
                raise InterruptedError
            return run(session, sql, *values)

        with monkeypatch.context() as patch, pytest.raises(InterruptedError):
            patch.setattr(Session, "run", stop_at_commit)
            self.publish(warehouse, 2, len(columns) > 1, columns)
        assert seen_meanwhile == self.read(warehouse) == [(1,), (1,)]
        self.publish(warehouse, 3, True, columns)
        assert self.read(warehouse) == [(3,), (3,)]

    def test_a_table_with_new_columns_is_reshaped_and_keeps_its_grants(self, warehouse, account):
        with account.recording() as statements:
            self.publish(warehouse, 2, True, ("added", "score"))
        assert self.read(warehouse, "select added, score from WBP_DB.gold.fct_a") == [(2, 2)]
        replaced = [sql for sql in sql_of(statements) if re.match(r"(create|drop) [\w ]*wbp_db\.gold\.", sql)]
        assert len(replaced) == 3
        assert all(" copy grants as " in sql for sql in replaced)


# Last, so that it sees the other tests' statements too.
def test_every_statement_sent_parses_in_sqlfluffs_snowflake_dialect(account, verified):
    assert unparsable(statement["sql"] for statement in account.statements()) == []


@pytest.mark.parametrize(
    "mistake", ["select 1 from t where where", "select a from t limit 1 2", "select a from t union"]
)
def test_a_mistake_deep_in_a_statement_does_not_parse(mistake):
    assert unparsable([f"create view v as (select a from ({mistake}) as b)"]) == [mistake]
