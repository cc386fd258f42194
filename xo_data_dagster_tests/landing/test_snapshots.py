"""However a sheet is edited, its stored changes give back every snapshot, and say where each row went."""

import tempfile
from datetime import UTC, datetime
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from xo_data_dagster.landing import snapshots
from xo_data_dagster.landing.batches import FeedLanding
from xo_data_dagster.landing.decisions import Decisions
from xo_data_dagster.landing.last_seen import BLOCK_ROWS, last_seen
from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.landing.store import FolderStore

# Few values, so that rows repeat. A blank is a gap in the numbering; the rows straddle two blocks.
TAB = st.lists(st.sampled_from(["a", "b", "c", "d", "e", "line\r\nbreak", ""]), max_size=12).map(
    lambda cells: [(number, [cell]) for number, cell in enumerate(cells, start=BLOCK_ROWS - 5) if cell]
)
HISTORY = st.lists(st.dictionaries(st.sampled_from(["May", "June"]), TAB, min_size=1), min_size=1, max_size=6)


def landing_in(folder):
    store = FolderStore(Path(folder) / "landing")
    return FeedLanding(store, Path(folder), Decisions(store, Path(folder), "wbp"), "wbp", "qa")


def land(landing, tabs):
    with landing.writing():
        files = {source: landing.stage(["cell"], rows) for source, rows in tabs.items()}
        whole = [
            (file, Part(source=name, headers=["cell"], rows=file.rows, sha256=file.sha256, positions={}))
            for name, file in files.items()
        ]
        change = snapshots.change_since(landing, landing.manifests(), whole)
        return landing.commit(change.stored, read_at=datetime.now(UTC), source_kind="file")


@given(HISTORY)
def test_every_snapshot_comes_back_whole_and_each_rows_journey_ends_where_it_last_stood(history):
    with tempfile.TemporaryDirectory() as folder:
        landing = landing_in(folder)
        manifests = [land(landing, tabs) for tabs in history]
        assert [snapshots.rows_of(landing, manifests[: at + 1]) for at in range(len(history))] == history

        moves = list(last_seen(manifests))
        standing = {manifest.batch_id: [] for manifest in manifests}
        last_places = {}
        for manifest in manifests:
            for file_number, part in enumerate(manifest.parts, start=1):
                for row, cells in landing.rows(manifest, file_number):
                    ends = [
                        (move.last_batch_id, move.last_source_file, row + move.shift)
                        for move in moves
                        if (move.batch_id, move.source_file_number) == (manifest.batch_id, file_number)
                        and move.block_number == row // BLOCK_ROWS
                        and move.first_row <= row <= move.last_row
                    ]
                    [end] = ends or [(manifest.batch_id, part.source, row)]
                    assert last_places.setdefault(end, cells) is cells
                    assert (end[2], cells) in history[end[0] - 1][end[1]]
                    for batch_id in range(manifest.batch_id, end[0] + 1):
                        standing[batch_id].append(cells)
    assert [sorted(rows) for rows in standing.values()] == [
        sorted(cells for rows in tabs.values() for _, cells in rows) for tabs in history
    ]


def test_a_sheet_that_grows_at_the_top_stores_each_row_once(tmp_path):
    landing, rows = landing_in(tmp_path), []
    for day in range(30):
        rows = [[f"{day} {number}"] for number in range(10)] + rows
        land(landing, {"May": list(enumerate(rows, start=2))})
    assert [(batch.stored_rows, len(batch.parts[0].kept)) for batch in landing.manifests()[1:]] == [(10, 1)] * 29
    assert landing.manifests()[-1].rows == 300
