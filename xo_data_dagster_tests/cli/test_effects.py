"""A command changes nothing that it was not asked to, and asks before what lasts."""

import os
import shutil
import subprocess
from datetime import date

import pytest
from click.testing import CliRunner

from xo_data_dagster.cli import main
from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.run.extract.one_feed import extract
from xo_data_dagster.vendors.sheets.feeds import CSAT
from xo_data_dagster_tests.homes import SCRIPTS, tenant_of, xo_data_here

REVIEW = ("review", "--client", "wbp", "--week", "2026-03-04")
# Root may write anywhere, until it gives that up.
UNPRIVILEGED = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []


def files_in(root):
    return {path: path.stat().st_mtime_ns for path in root.rglob("*")}


def marked(root):
    return [(act.kind, act.first_day) for act in tenant_of(root).decisions.of(ReportedPeriod)]


def test_a_review_written_with_out_leaves_the_home_as_it_was(home, tmp_path):
    before = files_in(home)
    xo_data_here(home, *REVIEW, "--out", tmp_path / "peek.html")
    assert "Warby Parker" in (tmp_path / "peek.html").read_text("utf-8")
    assert files_in(home) == before


def test_once_the_client_has_a_page_only_that_page_marks_the_week_as_reviewed(home):
    (home / "reviews/wbp/2026-03-02-client.html").touch()
    assert "client's page stays as it was" in xo_data_here(home, *REVIEW).stderr
    assert marked(home) == []
    xo_data_here(home, *REVIEW, "--for-client")
    assert marked(home) == [("review", date(2026, 3, 2))]


@pytest.mark.parametrize("answer", ["", "n\n"])
def test_close_names_its_doubts_first_and_marks_nothing_without_a_yes(home, answer):
    (home / "sources/wbp/csat.csv").unlink()
    with pytest.raises(SourceError):
        extract(tenant_of(home), CSAT, None)
    arguments = ["close", "--client", "wbp", "--month", "2026-03"]
    ran = CliRunner(env={"XO_DATA_HOME": str(home)}).invoke(main, arguments, input=answer)
    told = ran.output.partition("Close 2026-03")[0]
    assert (ran.exit_code, marked(home)) == (1, [])
    assert "29, 30, 31." in told and "csat" in told


@pytest.mark.skipif(bool(UNPRIVILEGED) and not shutil.which("setpriv"), reason="root cannot be denied a write")
def test_status_reads_a_home_that_it_cannot_write(home):
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    try:
        assert subprocess.run([*UNPRIVILEGED, "touch", home / "probe"], capture_output=True).returncode == 1
        environment = os.environ | {"XO_DATA_HOME": str(home)}
        shown = subprocess.check_output([*UNPRIVILEGED, SCRIPTS / "xo-data", "status"], env=environment, text=True)
    finally:
        subprocess.run(["chmod", "-R", "u+w", home], check=True)
    assert [line.split()[0] for line in shown.splitlines() if "success" in line] == ["wbp", "core"]
