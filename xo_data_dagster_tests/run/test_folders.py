"""A folder of exports as people and their browsers leave it."""

import hashlib
import os
import shutil
from datetime import datetime

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers import checksums
from xo_data_dagster.readers.files import read_file
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.run.extract.all_feeds import Extraction
from xo_data_dagster.run.load.loading import plan_load
from xo_data_dagster.run.trial.database import open_trial
from xo_data_dagster.vendors.contact_log.feeds import CONTACT_LOGS
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.readers.tables import write_rows, write_workbook
from xo_data_dagster_tests.vendors.small_home import calls, land, plan, small_home, stored, write

HEADER = "contact_id,queued_at,agent,note,handle_time\n"
CALL = "1,2026-03-02 10:00,a1,,"
CLUTTER = {
    "README.txt": b"Put the weekly export here.\n",
    "how to.txt": b"queue\nis the column to look at, and then\nchannel, of course\n",
    "empty": b"",
    "how to.pdf": b"%PDF-1.7\n\xe2\xe3\0\0",
    "old.zip": b"PK\x03\x04\x14\0",
    "notes.doc": b"\xd0\xcf\x11\xe0\0",
}


@pytest.fixture
def root(tmp_path):
    (tmp_path / "calls").mkdir()
    return small_home(tmp_path, **calls())


@pytest.fixture(params=["log", "gladly"])
def exports(request):
    """A client, one of its feeds, and that feed's folder, which holds good files."""
    if request.param == "gladly":
        root = request.getfixturevalue("unbuilt_home")
        return tenant_of(root), WORK_SESSIONS, root / "sources/wbp/gladly/work_sessions"
    root = request.getfixturevalue("root")
    save(root, "good.csv", f"{CALL}60\n")
    return tenant_of(root), tenant_of(root).feed("calls"), root / "calls"


def save(root, name, rows):
    (root / "calls" / name).write_text(HEADER + rows)


def read(tenant, feed):
    """The run's fault, what it said, and the files that it would build from."""
    said = []
    extraction = Extraction(tenant, said.append)
    extraction.read([feed], None, False)
    batches = plan_load(tenant, None, {}, extraction.deferred, "").landed[feed]
    names = {part.source.rpartition("/")[2] for batch in batches for part in batch.parts}
    return extraction.faults.get(feed), " ".join(said), names


def winning(root, column):
    with open_trial(tenant_of(root), plan(root).batches, root) as trial:
        return [row[column] for row in trial.read(f"select {column} from {{int_contact_log_rows}}")]


def test_clutter_and_unfinished_downloads_are_passed_over_and_named(exports):
    tenant, feed, place = exports
    good = {path.name for path in place.iterdir()}
    cut = next(place.iterdir()).read_bytes().rstrip()[:-1]
    clutter = CLUTTER | {"pay.csv.crdownload": cut, "pay.csv.PART": cut[:-9], "pay.csv.download/pay.csv": cut}
    (place / "pay.csv.download").mkdir()
    for name, content in clutter.items():
        (place / name).write_bytes(content)
    fault, said, landed = read(tenant, feed)
    assert (fault, landed) == (None, good)
    assert [name for name in clutter if f"/{name.partition('/')[0]} (" not in said] == []


def test_broken_exports_fail_the_run_and_the_good_files_beside_them_are_built(exports):
    tenant, feed, place = exports
    good = {path.name for path in place.iterdir()}
    whole = next(place.iterdir()).read_text()
    broken = {"a.csv": "Unexpected error occurred", "b.txt": whole + "2,2026-03", "c.xlsx": "PK"}
    for name, text in broken.items():
        os.utime(write(place, name, text), (0, 0))
    fault, said, landed = read(tenant, feed)
    assert landed == good
    assert [name for name in broken if f"/{name}" not in str(fault)] == []
    assert "Passed over" not in said


def test_a_link_to_nowhere_stops_no_other_file(exports):
    tenant, feed, place = exports
    good = {path.name for path in place.iterdir()}
    (place / "gone.csv").symlink_to("nowhere")
    fault, _, landed = read(tenant, feed)
    assert "gone.csv: cannot be read" in str(fault)
    assert landed == good


def test_a_new_logs_only_file_is_not_passed_over_for_want_of_a_mapping(root):
    write(root, "calls/export.txt", "Call,When", "1,2026-03-02 10:00")
    with pytest.raises(SourceError, match=r'export\.txt: .* Its headers are: "Call", "When"'):
        land(root)


@pytest.mark.parametrize("name", ["export.csv", "export.xlsx"])
def test_a_files_rows_and_checksum_are_of_the_same_bytes_though_it_is_saved_meanwhile(tmp_path, name):
    def write_calls(count):
        rows = [["contact_id", "queued_at"], *([str(number), "2026-03-02 10:00"] for number in range(count))]
        path = tmp_path / name
        return write_rows(path, rows) if name.endswith("csv") else write_workbook(path, calls=rows)

    path = write_calls(1_000)
    whole = hashlib.sha256(path.read_bytes()).hexdigest()
    table = read_file(path, name, CONTACT_LOGS, Layout())
    write_calls(3)
    assert (table.content_id, len(list(table.rows))) == (whole, 1_000)


@pytest.mark.parametrize(("module", "step"), [(checksums, "checksum"), (shutil, "copyfileobj")])
def test_a_file_that_is_rewritten_during_a_run_lands_whole_on_the_next(root, monkeypatch, module, step):
    whole, original = f"{CALL}60\n2,2026-03-02 11:00,a1,,70\n", getattr(module, step)

    def then_half_written(*arguments):
        result = original(*arguments)
        save(root, "march.csv", f"{CALL}60\n")
        return result

    save(root, "march.csv", whole)
    with monkeypatch.context() as patch, pytest.raises(SourceError, match=r"march\.csv: changed while"):
        patch.setattr(module, step, then_half_written)
        land(root)
    save(root, "march.csv", whole)
    land(root)
    assert [cells[0] for cells in stored(root)] == ["1", "2"]


def test_a_file_cut_inside_its_last_cell_does_not_land_beside_the_whole_one(root):
    save(root, "pay.csv", f"{CALL}379\n")
    save(root, "pay (1).csv", f"{CALL}37")
    with pytest.raises(SourceError, match=r"pay \(1\)\.csv: is the start of pay\.csv"):
        land(root)
    assert [cells[-1] for cells in stored(root)] == ["379"]


def test_a_file_saved_again_beats_its_earlier_content_even_when_it_is_put_back(root):
    for seconds in (36_000, 360, 36_000):
        save(root, "march.csv", f"{CALL}{seconds}\n")
        land(root)
        assert winning(root, "handle_time") == [seconds]
    save(root, "kept.csv", f"{CALL}360\n")
    assert land(root) == []


def test_of_two_downloads_that_are_equally_advanced_the_later_wins(root):
    for name, saved_at in (("export.csv", 100), ("export (1).csv", 200)):
        save(root, name, f"1,2026-03-02 10:00,a1,{name},60\n")
        os.utime(root / "calls" / name, (saved_at, saved_at))
    land(root)
    assert winning(root, "source_file") == ["calls/export (1).csv"]


def test_a_time_saved_as_a_serial_number_is_that_time(root):
    save(root, "march.csv", "1,46083.75,a1,,60\n")
    land(root)
    # Six in the evening in Chicago.
    assert winning(root, "queued_at") == [datetime.fromisoformat("2026-03-03 00:00")]
