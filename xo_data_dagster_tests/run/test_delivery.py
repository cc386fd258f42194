"""However the same reports arrive, Gold is the same."""

import shutil
from itertools import pairwise, product
from random import Random

from xo_data_dagster.vendors.gladly.feeds import REPORTS
from xo_data_dagster_tests.homes import HISTORIES, read_csv, run_pipeline, tables, write_csv

# Some views say where a row was last seen, which does depend on the files.
PLACES = ("source_file", "source_row")


def as_downloaded_earlier(feed, row):
    """A less advanced version of a record, which must never win."""
    if feed == "work_sessions" and row["agent_id"] and row["contact_session_ended_at"]:
        return row | {"contact_session_ended_at": "", "work_session_handle_time_sec": "9999"}
    if feed == "conversations" and row["Times Closed"] != "0":
        return row | {"Status": "OPEN", "Last Closed At": "", "Times Closed": "0", "Times Reopened": "0"}
    return row


def test_reports_delivered_twice_in_pieces_or_in_reverse_give_identical_gold(built, home):
    dice = Random(1)
    shutil.rmtree(home / "landing/wbp")
    (home / "warehouse/WBP_DB.duckdb").unlink()
    pieces = {}
    for feed in (report.name for report in REPORTS):
        files = sorted((home / "sources/wbp/gladly" / feed).iterdir())
        rows = [row for file in files for row in read_csv(file)][::-1]
        for file in files:
            file.unlink()
        for row in dice.sample(rows, len(rows) // 2):
            rows.insert(dice.randrange(len(rows)), dice.choice([row, as_downloaded_earlier(feed, row)]))
        cuts = [0, *sorted(dice.sample(range(1, len(rows)), 5)), len(rows)]
        pieces[feed] = [rows[start:end] for start, end in pairwise(cuts)]
        dice.shuffle(pieces[feed])

    for numbers in (range(3), range(3, 6)):
        for feed, number in product(pieces, numbers):
            write_csv(home / "sources/wbp/gladly" / feed / f"{dice.random()}.csv", pieces[feed][number])
        run_pipeline(home)

    # The fix list names the files whose versions lost.
    delivered, whole = (tables(root, ignoring=PLACES, without=(*HISTORIES, "fix_list")) for root in (home, built.root))
    assert delivered == whole
