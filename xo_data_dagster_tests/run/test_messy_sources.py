"""Every source, rewritten as people keep it, must give the Gold of the clean one."""

import csv
import io
import re
import shutil
from datetime import date, datetime
from decimal import Decimal
from itertools import cycle

import pytest

from xo_data_dagster.cli.spreadsheet import csv_line
from xo_data_dagster.demo.home import update_settings
from xo_data_dagster_tests.homes import query, read_csv, run_pipeline, tables
from xo_data_dagster_tests.readers.tables import write_rows, write_workbook

HOSTILE = ['=HYPERLINK("https://a.example","x")', "{{ 1/0 }}", "'; drop table silver.qa; --"]
HOSTILE_NAME = "=HYPERLINK(1) {{ 1%0 }} '; drop table qa; --"
INSTANT, DAY, NUMBER = re.compile(r"\d{4}-\S+Z"), re.compile(r"\d{4}-\d\d-\d\d"), re.compile(r"\d+(\.\d+)?")
DAY_SPELLINGS = ["%d %b %Y", "%B %d, %Y", "%Y/%m/%d", "%a, %d-%b-%y"]
CSV_FORMS = [
    {"encoding": "utf-8-sig", "delimiter": ";"},
    {"encoding": "utf-16", "delimiter": "\t"},
    {"lineterminator": "\r", "quoting": csv.QUOTE_ALL},
]


def day_of(text):
    try:
        return date.fromisoformat(text) if DAY.fullmatch(text) else None
    except ValueError:
        return None


def as_typed(header, text, turn):
    """Another spelling of the same value."""
    if day := day_of(text):
        return day.strftime(DAY_SPELLINGS[turn % 4])
    if INSTANT.fullmatch(text):
        return text.replace("T", " ").replace("Z", "+00:00")
    if "Email" in header or header == "Channel":
        return f"  {text.swapcase()} "
    if text.startswith("https://") and not {"?", "#"} & set(text):
        # A row that was pasted twice has its link spelled alike.
        return text.rstrip("/") + ("/", "?tab=1", "#top")[sum(text.encode()) % 3]
    if header == "Score" and NUMBER.fullmatch(text) and 5 < Decimal(text) <= 100:
        return (f"{text}%", f"{Decimal(text) / 5}/20", text)[turn % 3].replace(".", ",")
    return text


def as_stored(header, text, has_zone):
    """The same value as a workbook's cell."""
    if day := day_of(text):
        return day, "dd/mm/yyyy"
    if INSTANT.fullmatch(text) and has_zone:
        return datetime.fromisoformat(text.removesuffix("Z"))
    if header == "Score" and NUMBER.fullmatch(text) and float(text) > 5:
        return float(text) / 100, "0%"
    if header == "Link" and text.startswith("https://"):
        return f'=HYPERLINK("{text}","open")'
    return float(text) if NUMBER.fullmatch(text) else text


def messy(headers, rows, foot):
    """Reversed columns under shouted headers, with a title, spacers, hostile notes, a repeated header and a foot."""
    header = [*(f" {name.upper()} " for name in reversed(headers)), "", *HOSTILE]
    body = [[*reversed(row), "", *HOSTILE] for row in rows]
    repeated = [name.lower().replace(" ", "_") for name in header]
    return [[HOSTILE[1]], [], header, *body[:2], [], repeated, *body[2:], [], [foot, *[""] * (len(headers) - 2)]]


def rewrite(path, form, foot):
    """As a workbook, unless the form is a CSV dialect. Returns the new file."""
    records = read_csv(path)
    headers = next(csv.reader(io.StringIO(path.read_text(encoding="utf-8"))))
    path.unlink()
    target = path.with_name(f"{path.stem} {HOSTILE_NAME}.{'csv' if form else 'xlsx'}")
    if form:
        rows = [[as_typed(*cell, turn) for cell in record.items()] for turn, record in enumerate(records)]
        return write_rows(target, messy(headers, rows, foot), **form)
    rows = [[as_stored(*cell, "Timezone Filter" in record) for cell in record.items()] for record in records]
    return write_workbook(target, Notes=[HOSTILE], Data=messy(headers, rows, foot))


def comparable_gold(root):
    """Less where each row was read from, and the key that an excluded one gets from its text."""
    return tables(root, ignoring=("source_file", "source_row", "row_key"), starting=("fct_", "dim_", "agg_"))


def test_messy_sources_give_the_gold_of_clean_ones_and_hostile_text_stays_text(built, tmp_path):
    for part in ("clients", "sources"):
        shutil.copytree(built.root / part, tmp_path / part)
    shutil.copy(built.root / "platform.yaml", tmp_path)
    sources = tmp_path / "sources/wbp"
    feet = cycle(["Total", "AVERAGE", "grand total:"])
    for folder in (sources / "gladly").iterdir():
        for path, form in zip(sorted(folder.iterdir()), cycle([*CSV_FORMS, None])):
            rewrite(path, form, next(feet))
    forms = {
        "qa": CSV_FORMS[0],
        "qa_partner": None,
        "csat": CSV_FORMS[1],
        "targets": None,
        "inbox_glossary": CSV_FORMS[2],
    }
    sheets = {
        name: {"file": rewrite(sources / f"{name}.csv", form, next(feet)).relative_to(tmp_path).as_posix()}
        for name, form in forms.items()
    }
    update_settings(tmp_path / "clients/wbp.yaml", sheets=sheets)
    roster = rewrite(tmp_path / "sources/roster.csv", None, "Total")
    update_settings(tmp_path / "platform.yaml", roster={"file": f"sources/{roster.name}", "tab": "Data"})

    run_pipeline(tmp_path)

    messy_gold, clean_gold = comparable_gold(tmp_path), comparable_gold(built.root)
    assert messy_gold.keys() == clean_gold.keys()
    differences = {
        name: (list(messy_gold[name] - rows)[:2], list(rows - messy_gold[name])[:2])
        for name, rows in clean_gold.items()
        if messy_gold[name] != rows
    }
    assert differences == {}
    [(file, notes)] = query(tmp_path, "select distinct source_file, other_cells from silver.qa")
    assert file == f"sources/wbp/qa {HOSTILE_NAME}.csv"
    assert all(text in notes for text in HOSTILE)


@pytest.mark.parametrize("text", [HOSTILE[0], "+1", "-2+3", "-2-3", "-A1", "@SUM(A1)", " =1", "\t1", "\n=1", "\uff1d1"])
def test_csv_output_marks_as_text_whatever_a_spreadsheet_would_run(text):
    assert list(csv.reader(io.StringIO(csv_line([text]), newline=""))) == [[f"'{text}"]]


def test_csv_output_lets_no_line_end_start_a_row_and_keeps_ids_exact():
    cells = ["fine\r=1+1", "fine\n=1+1", "-_IwFI9Sb-Ay7yx44k1Qww", "-5"]
    assert list(csv.reader(io.StringIO(csv_line(cells), newline=""))) == [cells]
