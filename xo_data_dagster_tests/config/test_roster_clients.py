from dataclasses import replace

import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.tenants.roster_names import codes_by_name
from xo_data_dagster.warehouse.roster_match import RosterClients

NAMES = {
    "wbp": "Warby Parker",
    "cnd": "Condé Nast",
    "acm": "Acme",
    "aci": "Acme, Inc.",
    "nor": "Northern Lights",
    "noi": "Northern Lights, Inc.",
    "smi": "Smith",
    "smj": "Smith, Jones & Partners",
}
CLIENTS = RosterClients({name: code for code in NAMES for name in (code, NAMES[code])})


@pytest.mark.parametrize(
    ("cell", "codes"),
    [
        ("WBP", "wbp"),
        ("warby\u00a0 parker", "wbp"),
        ("wbp, cnd", "wbp cnd"),
        ("Condé Nast;Warby Parker;", "wbp cnd"),
        ("wbp\nnot configured", "wbp"),
        ("Acme, Inc.", "aci"),
        ("wbp, acme,inc.", "wbp aci"),
        ("Acme; Acme, Inc.", "acm aci"),
        ("Smith, Jones & Partners", "smj"),
        ("Northern Lights, cnd", "nor cnd"),
        ("Smith, wbp", "smi wbp"),
        ("Smith, Jnes & Partners", ""),
        ("Acme, LLC", ""),
        ("Warby-Parker", ""),
    ],
)
def test_a_cell_names_each_client_in_it_and_a_name_with_a_comma_is_never_split(cell, codes):
    assert CLIENTS.named_in(cell) == set(codes.split())


@pytest.mark.parametrize(
    ("cell", "told"),
    [
        ("Warby-Parker", {"wbp": "Warby-Parker"}),
        ("Warby Pakrer, cnd", {"wbp": "Warby Pakrer"}),
        ("Warby Parker, Inc.", {"wbp": "Warby Parker, Inc."}),
        ("Warby", {"wbp": "Warby"}),
        ("wpb", {"wbp": "wpb"}),
        ("Conde Nast", {"cnd": "Conde Nast"}),
        ("Acme Inc", {"aci": "Acme Inc"}),
        ("Smith, Jnes & Partners", {"smj": "Smith, Jnes & Partners"}),
        ("wbp / cnd", {"wbp": "wbp …", "cnd": "… cnd"}),
        ("Acme, Inc.", {}),
        ("wbq", {}),
        ("Another Shop", {}),
    ],
)
def test_a_near_miss_is_told_to_the_client_that_was_meant_and_never_with_anothers_name(cell, told):
    assert {code: miss for code in NAMES if (miss := CLIENTS.near_miss(cell, code))} == told


@pytest.mark.parametrize("rest", ["timezone: UTC\nstart_date: 2026-03-02\nsheets: {qa: {file: j.csv}}", "timezone: ["])
def test_a_client_keeps_its_people_while_another_is_run_alone_or_its_own_file_has_a_mistake(tmp_path, rest):
    (tmp_path / "clients").mkdir()
    (tmp_path / "platform.yaml").write_text("roster: {file: roster.csv}")
    (tmp_path / "clients/smi.yaml").write_text(
        "name: Smith\ntimezone: UTC\nstart_date: 2026-03-02\nsheets: {qa: {file: qa.csv}}"
    )
    (tmp_path / "clients/smj.yaml").write_text(f'name: "Smith, Jones"  # As on the roster.\n{rest}')
    home = Home.load(tmp_path)
    clients = RosterClients(codes_by_name(replace(home, clients={"smi": home.client("smi")}, mistakes={})))
    assert (clients.named_in("Smith"), clients.named_in("Smith, Jones")) == ({"smi"}, {"smj"})
