import gzip
import os
import shutil

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS
from xo_data_dagster.vendors.sheets.feeds import ROSTER, TARGETS
from xo_data_dagster_tests.homes import edit_text, tenant_of


@pytest.fixture
def reports(unbuilt_home):
    return unbuilt_home / "sources/wbp/gladly/work_sessions"


def landed_names(root, feed):
    return [part.source.rsplit("/")[-1] for batch in extract(tenant_of(root), feed, None) for part in batch.parts]


def test_each_new_file_lands_once_oldest_first(unbuilt_home, reports):
    (reports / "2026-03-03.csv").rename(reports / "any name")
    os.utime(reports / "any name", (0, 0))
    (reports / ".DS_Store").write_bytes(b"\0")
    assert landed_names(unbuilt_home, WORK_SESSIONS) == ["any name", "2026-03-02.csv"]
    shutil.copy(reports / "2026-03-02.csv", reports / "again.csv")
    assert landed_names(unbuilt_home, WORK_SESSIONS) == []
    edit_text(reports / "again.csv", "INBOUND", "OUTBOUND")
    assert landed_names(unbuilt_home, WORK_SESSIONS) == ["again.csv"]


def test_a_folder_may_be_cleared_once_it_has_landed_but_not_removed(unbuilt_home, reports):
    landed_names(unbuilt_home, WORK_SESSIONS)
    shutil.rmtree(reports)
    with pytest.raises(SourceError, match="work_sessions: cannot be read"):
        landed_names(unbuilt_home, WORK_SESSIONS)
    reports.mkdir()
    assert landed_names(unbuilt_home, WORK_SESSIONS) == []


def test_a_mapped_header_that_no_report_has_is_a_fault(unbuilt_home):
    edit_text(unbuilt_home / "clients/wbp.yaml", "/gladly}", "/gladly, columns: {work_sessions: {agent_id: Agnet}}}")
    with pytest.raises(SourceError, match='no column is headed "Agnet"'):
        landed_names(unbuilt_home, WORK_SESSIONS)


def test_a_sheet_lands_when_it_differs_from_the_snapshot_before(unbuilt_home):
    sheet = unbuilt_home / "sources/wbp/targets.csv"
    assert landed_names(unbuilt_home, TARGETS) == ["targets.csv"]
    assert landed_names(unbuilt_home, TARGETS) == []
    for old, new in (("500", "510"), ("510", "500")):
        edit_text(sheet, old, new)
        assert landed_names(unbuilt_home, TARGETS) == ["targets.csv"]


def test_a_roster_that_loses_its_end_dates_is_refused(unbuilt_home):
    extract(tenant_of(unbuilt_home, "core"), ROSTER, None)
    edit_text(unbuilt_home / "sources/roster.csv", "End Date", "Last Day")
    with pytest.raises(SourceError, match='its "End Date" column has gone'):
        extract(tenant_of(unbuilt_home, "core"), ROSTER, None)


def test_a_batch_holds_the_sources_own_headers_and_text(unbuilt_home):
    (unbuilt_home / "sources/wbp/targets.csv").write_text("METRIC;Target;start date;Why\n\nAht ;007;;=1+1\n")
    landed_names(unbuilt_home, TARGETS)
    landed = gzip.decompress((unbuilt_home / "landing/wbp/targets/000001/part-1.csv.gz").read_bytes())
    assert landed == b"source_row,METRIC,Target,start date,Why\r\n3,Aht ,007,,=1+1\r\n"


def test_a_batch_without_a_manifest_does_not_exist(unbuilt_home):
    landed_names(unbuilt_home, TARGETS)
    (unbuilt_home / "landing/wbp/targets/000001/manifest.json").unlink()
    assert [batch.batch_id for batch in extract(tenant_of(unbuilt_home), TARGETS, None)] == [1]
