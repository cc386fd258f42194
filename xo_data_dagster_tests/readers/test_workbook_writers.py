"""Programs other than Excel package and decorate a workbook in their own ways. Its cells are the same."""

import re
from datetime import date
from zipfile import ZipFile

import pytest

from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster_tests.readers.tables import edit_part, records, share_texts, write_workbook

LINK = "https://wbp.gladly.example/customer/c1/conversation/v1"
HEADER = ["Date", "Agent Email", "Channel", "Link", "Score"]
READ = [{"date": "2026-04-03", "agent_email": "a@xo.example", "channel": "Chat", "link": LINK, "score": "92.5%"}]
SHEET, STYLES = "xl/worksheets/sheet1.xml", "xl/styles.xml"
STRICT = {
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main": "http://purl.oclc.org/ooxml/spreadsheetml/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/": "http://purl.oclc.org/ooxml/officeDocument/",
    't="n"><v>46115</v>': 't="d"><v>2026-04-03</v>',
}
RULE = '<conditionalFormatting sqref="E2"><cfRule type="cellIs" operator="odd" priority="1"/></conditionalFormatting>'


@pytest.fixture
def workbook(tmp_path):
    """Its row takes a style, a shared text and a link, each from a part of its own."""
    row = [date(2026, 4, 3), "a@xo.example", 7, "ticket", (0.925, "0%")]
    path = write_workbook(
        tmp_path / "qa.xlsx", lambda book: setattr(book["May"]["D2"], "hyperlink", LINK), May=[HEADER, row]
    )
    edit_part(path, 't="n"><v>7</v>', 't="s"><v>0</v>')
    return share_texts(path, '<si><t>Chat</t><rPh sb="0" eb="4"><t>how it sounds</t></rPh></si>')


def repack(path, change):
    with ZipFile(path) as archive:
        parts = [change(name, archive.read(name).decode()) for name in archive.namelist()]
    with ZipFile(path, "w") as archive:
        for name, text in parts:
            archive.writestr(name, text)
    return path


def strict(name, text):
    for old, new in STRICT.items():
        text = text.replace(old, new)
    return name, text


def prefixed(name, text):
    return name, re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")


@pytest.mark.parametrize(
    "change",
    [
        strict,
        prefixed,
        lambda name, text: (name.replace("/", "\\"), text),
        lambda name, text: (name.title(), text),
        lambda name, text: (name, text.replace('Target="/xl/', 'Target="')),
        lambda name, text: (name, re.sub(r'(<(?:c|row)) r="\w+"', r"\1", text)),
    ],
    ids=["strict", "prefixes", "backslashes", "capitals", "relative targets", "no cell names"],
)
def test_a_workbook_reads_alike_however_it_is_packaged(workbook, change):
    assert records(repack(workbook, change), QA) == READ


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        (STYLES, '<color theme="1"', '<color rgb="red"'),
        (STYLES, "</fills>", "<fill/></fills>"),
        (SHEET, "</sheetData>", f"</sheetData>{RULE}"),
        (SHEET, '<c r="E2"', '</row><row r="2"><c r="E2"'),
    ],
    ids=["bad colour", "empty fill", "unknown rule", "row in two pieces"],
)
def test_what_is_not_a_cells_value_cannot_damage_a_workbook(workbook, part, old, new):
    assert records(edit_part(workbook, old, new, part), QA) == READ


def test_a_part_that_is_listed_but_absent_and_not_needed_is_no_damage(tmp_path):
    path = write_workbook(tmp_path / "qa.xlsx", May=[HEADER, list(READ[0].values())])
    repack(share_texts(path, ""), lambda name, text: (name.replace("texts", "other"), text))
    assert records(path, QA) == READ
