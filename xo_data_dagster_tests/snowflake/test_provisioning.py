"""What `xo-data provision` prints, which needs no account."""

import json
import re
from itertools import permutations

import pytest

from xo_data_dagster.cli.provision import provision_home
from xo_data_dagster.config.home import Home
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.errors import ConfigError
from xo_data_dagster_tests.homes import xo_data
from xo_data_dagster_tests.snowflake.grants import Grants
from xo_data_dagster_tests.snowflake.syntax import unparsable

# One code begins another, and one is a word of our own.
CODES = ("ab", "abc", "db", "corel")
LAYERS = ("BRONZE", "SILVER", "INTERMEDIATE", "GOLD", "CONTROL")
AWKWARD = ("a b", "a'b", 'a"b', "a\\b", "a$b", "a%s", "{{ 1 }}", "ab;drop database ab_db", "ab--\nb")
WAREHOUSE = {"account": "xo-test", "storage_role_arn": "arn:aws:iam::123456789012:role/snowflake"}


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.delenv("SNOWFLAKE_KEY", raising=False)
    (tmp_path / "clients").mkdir()
    (tmp_path / "platform.yaml").write_text("roster: {file: roster.csv}\n")
    for code in CODES:
        add_client(tmp_path, code)
    return tmp_path


def add_client(root, code, name=None):
    settings = {"name": name or f"Client {code}", "timezone": "UTC", "start_date": "2026-03-02"}
    (root / "clients" / f"{code}.yaml").write_text(json.dumps(settings).replace('"2026-03-02"', "2026-03-02"))


def statements_in(printed):
    return [line.removesuffix(";") for line in printed.splitlines() if line and not line.startswith("--")]


@pytest.fixture
def statements(root, capsys):
    update_settings(root / "platform.yaml", landing={"bucket": "landing", "prefix": "prod"}, warehouse=WAREHOUSE)
    provision_home(Home.load(root), apply=False)
    return statements_in(capsys.readouterr().out)


@pytest.fixture
def grants(statements):
    granted = Grants()
    for statement in statements:
        if statement.startswith("grant "):
            granted.apply(statement)
    return granted


def test_a_home_on_duckdb_gets_its_sql_and_policies_with_no_account(root):
    printed = xo_data(root, "provision").stdout
    assert "create role if not exists ABC_READER" in statements_in(printed)
    assert "s3:GetObject" in printed
    assert "sts:ExternalId" in printed


def test_the_warehouse_is_of_the_generation_that_the_estimate_of_cost_assumes(statements):
    [statement] = [statement for statement in statements if statement.startswith("create warehouse")]
    assert "generation = '1' enable_query_acceleration = false" in statement
    assert unparsable([statement]) == []


def test_no_user_or_role_of_a_client_holds_anything_beyond_its_own(grants):
    for code in map(str.upper, CODES):
        roles = {f"{code}_{kind}" for kind in ("LOADER", "READER", "INSPECTOR")}
        assert grants.roles_of[f"{code}_SERVICE"] == roles
        for grantee in (*roles, f"{code}_SERVICE"):
            held = grants.held(grantee)
            assert any(name == f"{code}_DB" for _, _, name in held)
            beyond = {grant for grant in held if grant[2].split(".")[0] not in (f"{code}_DB", f"{code}_DB_WORKSPACE")}
            assert {(privilege, name) for privilege, _, name in beyond} <= {
                ("usage", "XO_DATA_WH"),
                ("usage", "CORE_DB"),
                ("usage", f"CORE_DB.FOR_{code}"),
                ("select", f"CORE_DB.FOR_{code}"),
            }
    assert not grants.held("PUBLIC")


def test_a_loader_reads_its_own_share_of_the_roster_and_cannot_change_it(grants):
    for code, other in permutations(map(str.upper, CODES), 2):
        assert grants.may(f"{code}_LOADER", "read", "CORE_DB", f"FOR_{code}")
        assert not grants.may(f"{code}_SERVICE", "write", "CORE_DB", f"FOR_{code}")
        assert not any(grants.may(f"{code}_SERVICE", "read", "CORE_DB", schema) for schema in (*LAYERS, f"FOR_{other}"))


def test_a_reader_reaches_gold_and_custom_alone_and_only_reads(grants):
    for code in map(str.upper, CODES):
        assert grants.may(f"{code}_READER", "read", f"{code}_DB", "GOLD")
        held = grants.held(f"{code}_READER")
        assert {name for _, _, name in held} == {"XO_DATA_WH", f"{code}_DB", f"{code}_DB.GOLD", f"{code}_DB.CUSTOM"}
        assert {privilege for privilege, _, _ in held} == {"usage", "select"}


def test_a_clients_stage_covers_no_other_folder_of_landing(statements, grants):
    urls = dict(re.findall(r"stage (\S+) url = '(.*?)'", "\n".join(statements)))
    owners = (*CODES, "core")
    for code in owners:
        [stage] = [name for _, kind, name in grants.held(f"{code.upper()}_SERVICE") if kind == "stage"]
        assert [other for other in owners if f"s3://landing/prod/{other}/qa".startswith(urls[stage])] == [code]


@pytest.mark.parametrize("code", [*AWKWARD, "core", "ab_db"])
def test_an_awkward_code_is_refused(root, code):
    add_client(root, code)
    with pytest.raises(ConfigError, match="the file's name is the client's code"):
        provision_home(Home.load(root), apply=False)


@pytest.mark.parametrize(
    "setting",
    [
        *(f"warehouse.{key}" for key in ("name_prefix", "compute", "admin_role", "account", "storage_role_arn")),
        *("landing.prefix", "landing.bucket"),
    ],
)
def test_an_awkward_setting_is_refused(root, setting):
    section, key = setting.split(".")
    for text in AWKWARD:
        settings = {"landing": {"bucket": "landing"}, "warehouse": dict(WAREHOUSE)}
        settings[section][key] = WAREHOUSE.get(key, "") + text
        update_settings(root / "platform.yaml", **settings)
        with pytest.raises(ConfigError, match=key):
            Home.load(root)


def test_a_prefix_that_only_a_home_on_duckdb_may_have_stays_text(root, capsys):
    update_settings(root / "platform.yaml", landing={"bucket": "landing", "prefix": "a'; drop role b; --"})
    provision_home(Home.load(root), apply=False)
    assert "url = 's3://landing/a''; drop role b; --/ab/' " in capsys.readouterr().out


def test_a_clients_name_is_no_part_of_provisioning(root, statements, capsys):
    add_client(root, "ab", " ".join(AWKWARD[:-1]))
    provision_home(Home.load(root), apply=False)
    assert statements_in(capsys.readouterr().out) == statements
