import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.vendors.sheets.feeds import QA, ROSTER
from xo_data_dagster_tests.live import batches, land, set_client

LINK = "https://wbp.gladly.example/customer/c1/conversation/v1"


def text(value, **more):
    return {"formattedValue": value, "effectiveValue": {"stringValue": value}, **more}


def number(value, shown):
    return {"formattedValue": shown, "effectiveValue": {"numberValue": value}}


HEADER = [text(header) for header in ("Date", "Agent Email", "Channel", "Link", "Score")]
PLAIN = {
    "Date": text("2026-04-03"),
    "Agent Email": text("a@xo.example"),
    "Channel": {},
    "Link": text(LINK),
    "Score": text("95"),
}


@pytest.mark.parametrize(
    ("column", "cell", "landed"),
    [
        ("Date", number(46115, "03/04/2026"), "2026-04-03"),
        ("Date", number(46115.75, "Fri 6 PM"), "2026-04-03 18:00:00"),
        ("Score", number(0.95, "95%"), "95%"),
        ("Score", number(0.95, "%95"), "95%"),
        ("Score", number(95, "95%"), "95"),
        ("Score", number(0.925, "93%"), "92.5%"),
        ("Score", number(87.49999999999999, "87"), "87.5"),
        ("Score", number(95, "4 Apr 1900"), "95"),
        ("Score", number(0.95, "19/20"), "95%"),
        ("Score", number(0.005787, "0:08:20"), "0:08:20"),
        ("Link", text("ticket", hyperlink=LINK), LINK),
        (
            "Link",
            text(
                "see ticket",
                textFormatRuns=[
                    {"format": {"link": {"uri": "https://a.example"}}},
                    {"format": {"link": {"uri": LINK}}},
                ],
            ),
            LINK,
        ),
        ("Link", text("Ticket", chipRuns=[{"chip": {"richLinkProperties": {"uri": LINK}}}]), LINK),
        ("Link", text(LINK, hyperlink=LINK.replace("v1", "old")), LINK),
        ("Agent Email", text("a@xo.example", hyperlink="mailto:a@xo.example"), "a@xo.example"),
    ],
)
def test_a_value_does_not_depend_on_how_it_is_shown(vendors, column, cell, landed):
    vendors.sheets.spreadsheets["wbp"]["qa"] = [
        [text("March audits")],
        [],
        HEADER,
        list((PLAIN | {column: cell}).values()),
    ]
    [row] = land(vendors.root, QA)
    assert (row[column], row["source_row"]) == (landed, "4")


def test_ids_that_look_like_numbers_stay_apart(vendors):
    header = [text(name) for name in ("EID", "Full Name", "Email", "Client", "Agent ID")]
    ids = [text("00417"), number(417, "417"), text("12e3456"), number(418, "00418"), number(123456789012, "1.23E+11")]
    vendors.sheets.spreadsheets["xo"]["roster"] = [header, *([cell] for cell in ids)]
    landed = [row["EID"] for row in land(vendors.root, ROSTER, code="core")]
    assert landed == ["00417", "417", "12e3456", "00418", "123456789012"]


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        ([], "the tab is empty"),
        ([[text("Loading...")]], 'row 1 still reading "Loading..."'),
        ([HEADER, [{"formattedValue": "#N/A", "effectiveValue": {"errorValue": {"type": "LOADING"}}}]], "row 2 still"),
        ([HEADER, list((PLAIN | {"Score": text("Loading...")}).values())], "row 2 still"),
        (
            [HEADER, [{"formattedValue": "#REF!", "effectiveValue": {"errorValue": {"type": "REF"}}}]],
            "nothing but errors",
        ),
        ([[text("#REF!")]], "no column is headed"),
    ],
)
def test_an_empty_or_loading_tab_never_replaces_a_good_snapshot(vendors, grid, message):
    assert land(vendors.root, QA)
    vendors.sheets.spreadsheets["wbp"]["qa"] = grid
    with pytest.raises(SourceError, match=message):
        land(vendors.root, QA)
    assert len(batches(vendors.root, QA)) == 1


def test_a_list_of_tabs_is_one_snapshot_read_through_its_mapping(vendors):
    header = [*HEADER[:-1], text("Total")]
    vendors.sheets.spreadsheets["wbp"] |= {"May": [header, list(PLAIN.values())], "It's June": [header]}
    set_client(
        vendors.root,
        "wbp",
        "sheets",
        qa={"spreadsheet": "wbp", "tab": ["May", "It's June"], "columns": {"score": "Total"}},
    )
    assert [row["Total"] for row in land(vendors.root, QA)] == ["95"]
    [snapshot] = batches(vendors.root, QA)
    assert [part.positions["score"] for part in snapshot.parts] == [4, 4]


def test_a_remark_that_reads_loading_is_only_a_remark(vendors):
    vendors.sheets.spreadsheets["wbp"]["qa"] = [[*HEADER, text("Note")], [*PLAIN.values(), text("Loading...")]]
    assert [row["Note"] for row in land(vendors.root, QA)] == ["Loading..."]


def large_tab(vendors):
    """Rows 1,999 to 2,002 are blank, across the end of the first piece."""
    rows = [
        [] if 1999 <= at <= 2002 else list((PLAIN | {"Link": text(f"{LINK}{at}")}).values()) for at in range(2, 2101)
    ]
    vendors.sheets.spreadsheets["wbp"]["qa"] = grid = [HEADER, *rows]
    vendors.sheets.most_rows_in_time = 2000
    return grid


def test_a_tab_too_large_for_one_answer_arrives_whole_with_its_row_numbers(vendors):
    large_tab(vendors)
    landed = [(row["source_row"], row["Link"]) for row in land(vendors.root, QA)]
    assert landed == [(str(at), f"{LINK}{at}") for at in (*range(2, 1999), *range(2003, 2101))]


def test_a_large_tab_that_is_sorted_between_its_pieces_loses_and_repeats_no_row(vendors):
    grid, sorts = large_tab(vendors), [True]

    def sort_once(request):
        if "!2001:" in request.query.get("ranges", [""])[0] and sorts and sorts.pop():
            grid[1:] = reversed(grid[1:])
        return False

    vendors.sheets.fail(when=sort_once)
    links = [row["Link"] for row in land(vendors.root, QA)]
    assert (sorts, len(links), len(set(links))) == ([], 2095, 2095)
