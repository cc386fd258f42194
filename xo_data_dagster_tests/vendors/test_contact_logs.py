import os

import dagster as dg
import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.decisions.give_up import give_up
from xo_data_dagster.errors import HeldBackError, SourceError, XoDataError
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import HEADER, bronze, calls, configure, land, small_home, stored, write

TWO_LOGS = {"contact_logs": {"calls": {"folder": "calls"}, "chats": {"folder": "chats"}}}
FIRST, SECOND = "1,2026-03-02 10:00,a1,123,123,theirs", "123,2026-03-02 11:00,a2,60,7,123"


def erase(root, customer):
    tenant = tenant_of(root)
    plan = plan_erasure(tenant, customer)
    tenant.decisions.add(plan.erasure)
    finish_erasures(tenant)
    return plan


def erased(cells):
    return [at for at, cell in enumerate(cells) if cell.startswith("erased-")]


def test_files_land_once_in_the_order_they_were_saved_and_then_by_name(tmp_path):
    small_home(tmp_path, **calls())
    for number, (name, saved_at) in enumerate([("a.csv", 200), ("c.csv", 100), ("b.csv", 100)], start=1):
        os.utime(write(tmp_path, f"calls/{name}", HEADER, f"{number},2026-03-02 10:00,a1,60,,"), (saved_at, saved_at))
    assert [batch.parts[0].source for batch in land(tmp_path)] == ["calls/b.csv", "calls/c.csv", "calls/a.csv"]
    assert land(tmp_path) == []
    assert (tmp_path / "landing/wbp/contact_log_calls/000003/manifest.json").exists()


def test_two_logs_share_a_table_and_never_a_record(tmp_path):
    small_home(tmp_path, **TWO_LOGS)
    for name, note in (("calls", "x"), ("chats", "y")):
        write(tmp_path, f"{name}/export.csv", HEADER, f"1,2026-03-02 10:00,a1,60,5,{note}")
        land(tmp_path, name)
    feeds, keys, hashes = zip(*bronze(tmp_path, "feed, record_key, record_hash"), strict=True)
    assert (feeds, len(set(keys)), len(set(hashes))) == (("calls", "chats"), 2, 2)


def test_each_log_is_a_partitioned_asset_upstream_of_silver_with_its_own_freshness(tmp_path):
    small_home(tmp_path, **TWO_LOGS, freshness={"quiet_days": {"chats": 9}})
    graph = build_definitions(Home.load(tmp_path)).resolve_asset_graph()
    logs = [dg.AssetKey(["wbp", "bronze", f"contact_log_{name}"]) for name in ("calls", "chats")]
    assert graph.get(dg.AssetKey(["wbp", "silver", "contact_logs"])).parent_keys == set(logs)
    assert [graph.get(key).partitions_def.get_first_partition_key() for key in logs] == ["2026-03-01"] * 2
    checks = [graph.get_check_spec(dg.AssetCheckKey(key, "source_is_active")).description for key in logs]
    assert ("3 days" in checks[0], "9 days" in checks[1]) == (True, True)


@pytest.mark.parametrize(
    ("agent", "is_held"),
    [("a1", False), ("E2", False), ("agent  THREE", False), ("One <ONE@xo.example>", False), ("a9", True)],
)
def test_a_file_is_held_back_unless_it_names_someone_of_the_clients(tmp_path, agent, is_held):
    small_home(tmp_path, **calls(constants={"queue": "Support"}))
    land(tmp_path, "roster", "core")
    write(tmp_path, "calls/0.csv", HEADER, "c0,2026-03-02 10:00,,60,,")
    land(tmp_path)
    write(tmp_path, "calls/1.csv", HEADER, *(f"1,2026-03-02 10:00,{name},60,," for name in ("x", "y", agent)))
    if is_held:
        with pytest.raises(HeldBackError, match="none of its 3 agents"):
            land(tmp_path)
    else:
        assert len(land(tmp_path)) == 1


def test_a_log_with_no_agents_is_known_by_the_queues_of_its_first_files(tmp_path):
    small_home(tmp_path, **calls())
    land(tmp_path, "roster", "core")
    for queues in ("abc", "def"):
        write(
            tmp_path, f"calls/{queues}.csv", "contact_id,queued_at,queue", *(f"1,2026-03-02 10:00,{q}" for q in queues)
        )
    assert len(land(tmp_path)) == 2
    write(tmp_path, "calls/xyz.csv", "contact_id,queued_at,queue", *(f"1,2026-03-02 10:00,{q}" for q in "xyz"))
    with pytest.raises(HeldBackError, match=r"xyz\.csv"):
        land(tmp_path)


def test_a_logs_customer_is_erased_in_its_customer_column_and_nowhere_else(tmp_path):
    small_home(tmp_path, **TWO_LOGS, sheets={"csat": {"file": "csat.csv"}})
    write(tmp_path, "calls/export.csv", HEADER, FIRST, SECOND, "1,2026-03-02 10:00,a2,5,,passed on")
    write(tmp_path, "chats/export.csv", HEADER, "9,2026-03-02 12:00,a1,60,123,another's")
    links = ["1", "https://desk.example/tickets/1/?from=mail", "123", "https://desk.example/tickets/11"]
    answers = [f"2026-03-02,one@xo.example,Phone,{link},5,words" for link in links]
    write(tmp_path, "csat.csv", "Date,Agent Email,Channel,Interaction ID,Score,Comment", *answers)
    for name in ("calls", "chats", "csat"):
        land(tmp_path, name)
    with pytest.raises(XoDataError, match="calls:123 or chats:123"):
        erase(tmp_path, "123")
    assert erase(tmp_path, "calls:123").rows_by_feed == {"calls": 2, "csat": 2}
    write(tmp_path, "calls/later.csv", HEADER, "5,2026-03-03 10:00,a1,123,123,theirs again")
    land(tmp_path)
    assert list(map(erased, stored(tmp_path))) == [[4, 5], [], [5], [4, 5]]
    assert list(map(erased, stored(tmp_path, "chats"))) == [[]]
    assert list(map(erased, stored(tmp_path, "csat"))) == [[5], [5], [], []]
    assert erase(tmp_path, "123").customer_ids == ["chats:123"]


def test_a_call_of_theirs_does_not_cost_the_ticket_of_that_number_its_words(tmp_path):
    small_home(tmp_path, **calls(), sheets={"csat": {"file": "csat.csv"}})
    rows = ["5,2026-03-02 10:00,70,123,theirs", "6,2026-03-02 11:00,5,,another's"]
    write(tmp_path, "calls/export.csv", "contact_id,queued_at,conversation_id,customer_id,note", *rows)
    answers = [f"2026-03-02,one@xo.example,Phone,{link},5,words" for link in (70, 5)]
    write(tmp_path, "csat.csv", "Date,Agent Email,Channel,Interaction ID,Score,Comment", *answers)
    land(tmp_path), land(tmp_path, "csat")
    erase(tmp_path, "123")
    assert [list(map(erased, stored(tmp_path, name))) for name in ("calls", "csat")] == [[[3, 4], []], [[5], []]]


def test_a_customer_in_parts_or_under_values_is_erased_and_the_figures_stay(tmp_path):
    columns = {"customer_id": ["Site", "Phone"], "queue": "Site"}
    values = {"customer_id": {"north old": "north 55", "north 0": ""}}
    small_home(tmp_path, **calls(columns=columns, values=values, where={"Kind": "real"}))
    customers = ["north,55", "north,OLD", "south,55", "north,0"]
    rows = [f"{number},2026-03-02 10:00,{customer},real" for number, customer in enumerate(customers)]
    write(tmp_path, "calls/export.csv", "contact_id,queued_at,Site,Phone,Kind", *rows)
    land(tmp_path)
    with pytest.raises(XoDataError, match="names that customer"):
        erase(tmp_path, "north 0")
    erase(tmp_path, "calls:north 55")
    assert list(map(erased, stored(tmp_path))) == [[3], [3], [], []]
    assert bronze(tmp_path, "queue, is_filtered") == [(customer[:5], None) for customer in customers]
    assert len(set(bronze(tmp_path, "customer_id")[:2])) == 1


def test_a_vendors_customer_is_erased_without_their_namesake_in_a_log(tmp_path):
    small_home(tmp_path, **calls(), sheets={"csat": {"file": "csat.csv"}})
    write(tmp_path, "calls/export.csv", HEADER, "1,2026-03-02 10:00,a1,60,c1,words")
    write(tmp_path, "csat.csv", "Date,Agent Email,Channel,Interaction ID,Score", "2026-03-02,a@b,Chat,/customer/c1,5")
    land(tmp_path), land(tmp_path, "csat")
    plan = erase(tmp_path, "c1")
    assert (plan.rows_by_feed, plan.namesakes) == ({"csat": 1}, ["calls:c1"])


def test_a_second_log_on_rows_that_have_landed_is_held_back(tmp_path):
    small_home(tmp_path, **TWO_LOGS)
    write(tmp_path, "calls/export.csv", HEADER, FIRST, SECOND)
    write(tmp_path, "chats/overlapping.csv", HEADER, "5,2026-03-03 10:00,a1,60,,", SECOND)
    land(tmp_path)
    with pytest.raises(HeldBackError, match=r"overlapping.csv, row 3: .* calls/export.csv of the log `calls`"):
        land(tmp_path, "chats")
    assert bronze(tmp_path, "feed") == [("calls",)] * 2


def test_a_renamed_log_is_refused_until_the_old_name_is_given_up_and_then_keeps_its_erasures(tmp_path):
    small_home(tmp_path, **calls())
    write(tmp_path, "calls/export.csv", HEADER, FIRST, SECOND)
    land(tmp_path)
    erase(tmp_path, "123")
    configure(tmp_path, contact_logs={"phone": {"folder": "calls"}})
    write(tmp_path, "calls/export.csv", HEADER, FIRST.replace("a1,123", "a1,200"))
    with pytest.raises(SourceError, match=r"Name this log `calls` again.*withdraw --client wbp --feed calls --all"):
        land(tmp_path, "phone")
    assert bronze(tmp_path, "feed") == [("calls",)] * 2

    tenant = tenant_of(tmp_path)
    give_up(tenant, tenant.landed_feed("calls"), "renamed")
    land(tmp_path, "phone")
    assert bronze(tmp_path, "feed, handle_time, left(customer_id, 7)") == [("phone", "200", "erased-")]
