"""Read in columns or row by row, a CSV file lands the same rows, or is refused in the same words."""

import csv
import gzip
import io
from random import Random

import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.landing.part_files import read_block, write_rows
from xo_data_dagster.readers import csv_columns, csv_table
from xo_data_dagster.readers.feed import Column, Feed, Role
from xo_data_dagster.readers.notation import Notation
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.readers.source import Layout
from xo_data_dagster.row_blocks import BlockedRows, blocks_of
from xo_data_dagster.run.extract.mentions import Mentions

COLUMNS = (
    Column("Date", "", "moment"),
    Column("Agent", "", role=Role.AGENT_ID),
    Column("Score", "", "percent"),
    Column("Note", "", is_required=False),
)
SHEET, REPORT = Feed("test", "sheet", "", COLUMNS), Feed("test", "report", "", COLUMNS, key=("agent",))
DATES = ["2026-03-02", "2026-03-03 08:00"] * 8 + ["", " 2026-03-04", "03/04/2026", "15/04/2026"]
SCORES = ["80", "90", "100"] * 4 + ["", "0.9", "87,5", "1,234", "1.234"]
NOTES = ["", "ok", "a, b; c", 'said "no"', "two\nlines", "two\r\nlines", "cr\r", " led", "é😀", "NULL", "\\", "\ufeff"]
OTHER_ROWS = [[], ["", "", "", ""], [" ", "", "", ""], ["Total", "", "170", ""], ["", "", "90", ""], ["", "", "7", ""]]
DAMAGE = ['"', ' "', '""', "\0", "\x1a", "\r", "\n", ",", " ", "e\u0301", "\udce9", "\ufeff"]
LAYOUTS = [Layout(), Layout(skip_rows=2), Layout(where={"Note": ["ok", ""]}), Layout(date_order="day_first")]


def awkward_csv(dice):
    header = [column.header for column in COLUMNS]
    rows = [*dice.choice([[], [], [], [["March", "", "", ""]], [["2026-03-01", "ann", "80", ""]]]), header]
    for _ in range(dice.randrange(12)):
        record = [dice.choice(each) for each in (DATES, ["ann", "Bo ", "cy", ""], SCORES, NOTES)]
        ragged = dice.choice([record[:3], [*record, ""], [*record, "x"]])
        rows += dice.choices([record, dice.choice([*OTHER_ROWS, header]), ragged], [40, 10, 1])
    text, line_end = io.StringIO(), dice.choice(["\n", "\r\n", "\r\n", "\r"])
    quoting = dice.choice([csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=dice.choice(",,;\t"), quoting=quoting, lineterminator=line_end).writerows(rows)
    start = dice.choices(["", "\ufeff", "sep=,,,,\n"], [10, 5, 1])[0]
    written = start + text.getvalue().removesuffix(dice.choice(["", line_end]))
    at = dice.randrange(len(written) + 1)
    written = written[:at] + (dice.choice(DAMAGE) if dice.random() < 0.3 else "") + written[at:]
    return written.encode(errors="surrogateescape")


def outcome(path, feed, layout):
    try:
        table = csv_table.read_csv_table(path, path.name, feed, layout)
        notation = Notation(table, feed)
        rows = BlockedRows(list(blocks_of(notation.watch())))
        named = Mentions("").note(feed, Reading.of(table), rows)
        return list(rows), named, notation.date_order(), notation.decimal_mark()
    except SourceError as error:
        return str(error)


def never_regular(*_):
    raise csv_columns.IrregularError


@pytest.mark.parametrize("feed", [SHEET, REPORT], ids=lambda feed: feed.name)
def test_both_readers_agree_on_awkward_files(tmp_path, monkeypatch, feed):
    path, read_to_the_end = tmp_path / "file.csv", []

    def regular_blocks(*given):
        yield from csv_columns.regular_blocks(*given)
        read_to_the_end.append(True)

    for seed in range(150):
        dice = Random(seed)
        path.write_bytes(awkward_csv(dice))
        layout = dice.choice(LAYOUTS)
        monkeypatch.setattr(csv_columns, "BYTES_AT_ONCE", dice.choice([20, 90, 10_000]))
        monkeypatch.setattr(csv_table, "regular_blocks", regular_blocks)
        in_columns = outcome(path, feed, layout)
        monkeypatch.setattr(csv_table, "regular_blocks", never_regular)
        assert in_columns == outcome(path, feed, layout), (seed, path.read_bytes())
    assert len(read_to_the_end) > 50


def test_blank_lines_in_a_wide_file_are_not_spread_over_its_columns(tmp_path):
    (tmp_path / "file.csv").write_text("," * 999 + "\n" * 20_000)
    with pytest.raises(csv_columns.IrregularError):
        next(csv_columns.regular_blocks(tmp_path / "file.csv", ",", 1000))


def test_a_part_is_written_as_the_csv_module_writes_it_and_reads_back(tmp_path):
    dice, headers = Random(0), ["a,b", "two\nlines", ""]
    rows = [(number, dice.choices([*NOTES, "\0", '"'], k=3)) for number in range(2, 300)]
    expected = io.StringIO()
    csv.writer(expected).writerows([["source_row", *headers], *([number, *cells] for number, cells in rows)])
    assert write_rows(tmp_path / "part", headers, rows) == len(rows)
    assert gzip.decompress((tmp_path / "part").read_bytes()).decode() == expected.getvalue()
    assert list(read_block(tmp_path / "part", 3).rows()) == rows
