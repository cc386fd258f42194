"""A file that has landed is not read again, and nothing that changes what it would give is missed."""

import os
import shutil
import time

import pytest

from xo_data_dagster.landing.decisions import Erasure, Withdrawal
from xo_data_dagster.readers import checksums
from xo_data_dagster.run.extract.erased import pseudonym
from xo_data_dagster.vendors.sheets import sheet
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import configure, land, small_home, stored, write

CUSTOMER = "c" * 22
HEADER, ROW = "Date,Agent Email,Link,Score,Points", f"2026-03-02,one@xo.example,/customer/{CUSTOMER},80,90"


def rewrite_in_disguise(path, old, new):
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (path.stat().st_size, path.stat().st_ino) == (before.st_size, before.st_ino)


def calls_to(monkeypatch, module, name):
    made, original = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given: made.append(given) or original(*given))
    return made


def checksum_of(file):
    with checksums.remembered_checksums(file.with_name("memo"), file.parent) as known:
        return known.of(file, file.name)


@pytest.fixture
def report(tmp_path, monkeypatch):
    monkeypatch.setattr(checksums, "SETTLED_AFTER_NS", 20_000_000)
    monkeypatch.setattr(checksums, "_trusted_device", lambda folder: folder.stat().st_dev)
    file = write(tmp_path, "report.csv", "one")
    time.sleep(0.03)
    return file


def test_a_report_is_read_once_until_it_changes_even_with_the_same_size_and_time(report, monkeypatch):
    reads = calls_to(monkeypatch, checksums, "checksum")
    first = checksum_of(report)
    assert (checksum_of(report), len(reads)) == (first, 1)
    rewrite_in_disguise(report, "one", "two")
    time.sleep(0.03)
    assert checksum_of(report) not in (first, None)


def test_a_damaged_memo_is_made_again(report):
    first = checksum_of(report)
    report.with_name("memo").write_text('{"cut sh')
    assert checksum_of(report) == first


@pytest.mark.parametrize(("name", "value"), [("TRUSTED_FILE_SYSTEMS", ()), ("SETTLED_AFTER_NS", 10**12)])
def test_a_file_whose_times_prove_nothing_is_always_read(tmp_path, monkeypatch, name, value):
    monkeypatch.setattr(checksums, "SETTLED_AFTER_NS", 0)
    monkeypatch.setattr(checksums, name, value)
    file, reads = write(tmp_path, "report.csv", "one"), calls_to(monkeypatch, checksums, "checksum")
    assert checksum_of(file) == checksum_of(file)
    assert len(reads) == 2


@pytest.fixture
def root(tmp_path):
    write(tmp_path, "qa.csv", HEADER, ROW)
    assert land(small_home(tmp_path, sheets={"qa": {"file": "qa.csv"}}), "qa")
    return tmp_path


def test_a_sheet_is_not_read_again_until_it_is_edited(root, monkeypatch):
    reads = calls_to(monkeypatch, sheet, "read_file")
    assert (land(root, "qa"), reads) == ([], [])
    rewrite_in_disguise(root / "qa.csv", ",80,", ",81,")
    assert land(root, "qa")
    assert stored(root, "qa")[-1][3] == "81"


def test_an_unchanged_sheet_is_read_under_new_settings(root):
    configure(root, sheets={"qa": {"file": "qa.csv", "columns": {"score": "Points"}}})
    [snapshot] = land(root, "qa")
    assert snapshot.parts[0].positions["score"] == 4


def test_an_unchanged_sheet_is_read_after_an_erasure(root):
    erasure = Erasure(kind="erasure", salt="s", pseudonyms=[pseudonym("s", CUSTOMER)], id_lengths=[22], related_ids=[])
    tenant_of(root).decisions.add(erasure)
    assert land(root, "qa")
    assert CUSTOMER not in stored(root, "qa")[-1][2]


def test_an_unchanged_sheet_lands_again_when_landing_has_lost_it(root):
    damaged = Withdrawal(kind="withdrawal", feed="qa", batch_ids=[1], is_damaged=True, reason="damaged")
    tenant_of(root).decisions.add(damaged)
    assert land(root, "qa")
    shutil.rmtree(root / "landing")
    assert land(root, "qa")
