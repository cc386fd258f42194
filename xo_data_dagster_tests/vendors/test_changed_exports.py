"""Which edits to a log's settings reach its old files, and which headers are read."""

import shutil

import pytest

from xo_data_dagster_tests.conftest import copy_home, made_once
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import bronze, calls, configure, land, small_home, write

OLD = {"contact_id": "Id", "queued_at": "At", "handle_time": "Handle", "wait_time": "Wait"}
FIRST = {"columns": OLD, "date_order": "day_first", "decimal_mark": ",", "where": {"Kind": "real"}}
READ = "queued_at, handle_time, wait_time, time_zone, duration_unit, date_order, decimal_mark, is_filtered"
AS_LANDED = ("02/03/2026 10:00", "1,234", "5", None, None, "day_first", ",", None)
IN_MANILA = (*AS_LANDED[:3], "Asia/Manila", *AS_LANDED[4:])
NO_WAIT = {name: header for name, header in OLD.items() if name != "wait_time"}
TALK = {"contact_id": "Id", "queued_at": "At", "talk_time": "Talk", "answered_at": "Ans"}


def land_old_file(root):
    small_home(root, **calls(**FIRST))
    write(root, "calls/old.csv", "Id,At,Handle,Wait,Kind", '1,02/03/2026 10:00,"1,234",5,real')
    land(root)
    return root


@pytest.fixture
def root(shared_folder, tmp_path):
    return copy_home(made_once(shared_folder / "old export", land_old_file), tmp_path / "home")


def edit(root, headers=None, **settings):
    """As a run takes it up, with a new file of these headers."""
    configure(root, **calls(**FIRST | settings))
    tenant_of(root).land_settings()
    if headers:
        cells = {"Kind": "real"} | dict.fromkeys(("At", "Utc", "Ans", "queued_at"), "2026-03-05 10:00")
        write(root, "calls/new.csv", headers, ",".join(cells.get(header, "7") for header in headers.split(",")))
        assert len(land(root)) == 1


@pytest.mark.parametrize(
    ("headers", "settings"),
    [
        ("Id,At,Talk,Ans,Kind", {"columns": TALK}),
        ("Id,Utc,Handle,Wait,Kind", {"columns": OLD | {"queued_at": "Utc"}, "timezone": "UTC"}),
        ("Id,Utc,Handle,Wait,Kind", {"columns": OLD | {"queued_at": "Utc"}, "date_order": "month_first"}),
        ("Id,At,Secs,Wait,Kind", {"columns": OLD | {"handle_time": "Secs"}, "decimal_mark": "."}),
        ("Id,At,Handle,Wait,Hold,Kind", {"columns": OLD | {"hold_time": "Hold"}, "timezone": "UTC"}),
        ("Id,At,Handle,Kind", {"columns": NO_WAIT, "timezone": "UTC"}),
        ("Id,At,Handle,wait_time,Kind", {"columns": NO_WAIT}),
        ("Id,At,Handle,Wait", {"where": {}, "timezone": "UTC"}),
    ],
)
def test_settings_for_another_export_and_their_corrections_leave_old_files_alone(root, headers, settings):
    edit(root, headers, **settings)
    assert bronze(root, READ)[0] == AS_LANDED
    edit(root, **settings, duration_unit="ms")
    old, new = bronze(root, READ)
    assert (old, new[4]) == (AS_LANDED, "ms")


def test_an_old_file_keeps_the_corrections_made_before_its_export_changed_even_once_the_log_is_removed(root):
    edit(root, timezone="Asia/Manila")
    edit(root, "Id,At,Talk,Ans,Kind", columns=TALK, timezone="UTC")
    assert bronze(root, READ)[0] == IN_MANILA
    configure(root)
    assert bronze(root, READ)[0] == IN_MANILA


@pytest.mark.parametrize(
    ("headers", "columns"),
    [("Id,At,Handle,Wait,Hold,Kind", OLD | {"hold_time": "Hold"}), ("Id,At,Handle,Kind", NO_WAIT)],
)
def test_corrections_reach_old_files_before_and_after_an_export_only_gains_or_loses_a_column(root, headers, columns):
    edit(root, timezone="Asia/Manila")
    edit(root, headers, columns=columns, timezone="Asia/Manila")
    assert bronze(root, READ)[0] == IN_MANILA
    edit(root, columns=columns)
    assert bronze(root, READ)[0] == AS_LANDED


def test_old_files_are_corrected_by_putting_their_mapping_back_for_one_run(root):
    edit(root, "Id,At,Talk,Ans,Kind", columns=TALK, timezone="UTC")
    _, new = bronze(root, READ)
    edit(root, timezone="Asia/Manila")
    assert (land(root), bronze(root, READ)) == ([], [IN_MANILA, new])
    edit(root, columns=TALK, timezone="UTC")
    assert bronze(root, READ) == [IN_MANILA, new]


def test_a_column_that_was_mapped_by_mistake_leaves_old_files_for_good(root):
    edit(root, "Id,At,Handle,Wait,Kind", columns=NO_WAIT)
    write(root, "calls/later.csv", "Id,At,Handle,Kind", "3,2026-03-06 10:00,9,real")
    land(root)
    assert bronze(root, "wait_time") == [(None,)] * 3


def test_with_no_settings_kept_an_old_file_is_read_as_it_landed(root):
    shutil.rmtree(root / "landing/wbp/settings")
    edit(root, "Id,At,Talk,Ans,Kind", columns=TALK, timezone="UTC")
    assert bronze(root, READ)[0] == AS_LANDED


def test_a_header_that_nobody_mapped_does_not_overrule_a_mapped_one(tmp_path):
    small_home(tmp_path, **calls())
    header = "contact_id,queued_at,TALK TIME,HANDLE TIME,Wait Time,Ans"
    write(tmp_path, "calls/a.csv", header, "1,2026-03-02 10:00,60,90,8,2026-03-02 10:01")
    land(tmp_path)
    columns = {"talk_time": "TALK TIME", "answered_at": "Ans"}
    configure(tmp_path, **calls(columns=columns))
    write(tmp_path, "calls/b.csv", header, "2,2026-03-02 11:00,60,90,8,2026-03-02 11:01")
    land(tmp_path)
    read = "handle_time, wait_time, column_names"
    assert bronze(tmp_path, read) == [(None, None, "answered_at contact_id queued_at talk_time")] * 2
    configure(tmp_path, **calls(columns=columns | {"handle_time": "HANDLE TIME"}))
    assert bronze(tmp_path, "handle_time, wait_time") == [("90", None)] * 2


def test_an_id_with_a_blank_part_is_blank_and_a_name_is_not(tmp_path):
    ids = {"contact_id": ["Line", "Id"], "conversation_id": ["Line", "Case"], "customer_id": ["Line", "Who"]}
    small_home(tmp_path, **calls(columns=ids | {"agent": ["First", "Last"]}))
    rows = ["L1,1,2,3,Agent,One", "L1, ,,,Agent,", ",1,2,3,,"]
    write(tmp_path, "calls/a.csv", "queued_at,Line,Id,Case,Who,First,Last", *(f"2026-03-02 10:00,{r}" for r in rows))
    land(tmp_path)
    assert bronze(tmp_path, "contact_id, conversation_id, customer_id, agent") == [
        ("L1 1", "L1 2", "L1 3", "Agent One"),
        (None, None, None, "Agent"),
        (None, None, None, None),
    ]
