import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.notation import Notation
from xo_data_dagster.readers.source import Layout, RawTable
from xo_data_dagster.vendors.gladly.feeds import CONTACT_TIMESTAMPS
from xo_data_dagster.vendors.sheets.feeds import QA


def settle(column, values, feed=QA, **layout):
    rows = [(number, [value]) for number, value in enumerate(values, start=2)]
    notation = Notation(RawTable("qa.csv", [column], {column: 0}, rows, Layout(**layout)), feed)
    assert list(notation.watch()) == rows
    return notation.date_order(), notation.decimal_mark()


@pytest.mark.parametrize(
    ("column", "values", "layout", "settled"),
    [
        ("date", ["2026-03-04", "15/03/2026", "03/15/2026", "04/04/2026"], {}, (None, None)),
        ("date", ["03/04/2026", "15/04/2026"], {}, ("day_first", None)),
        ("date", ["3/4/26 10:00", "3/15/26 10:00"], {}, ("month_first", None)),
        ("date", ["03/04/2026"], {"date_order": "day_first"}, ("day_first", None)),
        ("score", ["87.125", "90"], {}, (None, None)),
        ("score", ["87,125", "62,5"], {}, (None, ",")),
        ("score", ["1,234", "62.5"], {}, (None, ".")),
        ("score", ["0.5", "80", "n/a"], {}, (None, None)),
        ("score", ["0.5"], {"scale": {"max": "1"}}, (None, None)),
        ("date", ["03/04/2026", "03/15/2026", "31/02/2026"], {}, ("month_first", None)),
        ("date", ["03/04/2026", "15/03/2026"], {"date_order": "month_first"}, ("month_first", None)),
        ("score", ["87.125", "62.5"], {"decimal_mark": ","}, (None, None)),
    ],
)
def test_a_setting_or_the_tables_own_values_settle_the_notation(column, values, layout, settled):
    assert settle(column, values, **layout) == settled


@pytest.mark.parametrize(
    ("column", "values", "message"),
    [
        ("date", ["2026-03-04", "03/04/2026"], 'qa.csv, row 3, column A: "03/04/2026" .* `date_order`'),
        ("date", ["03/04/2026", "15/04/2026", "04/15/2026"], "row 2, .* `date_order`"),
        ("score", ["1,234"], "`decimal_mark`"),
        ("score", ["62,5", "1.234"], "row 3, .* `decimal_mark`"),
        ("score", ["0", "0.950", "1.000"], "row 3, .* fraction of one"),
        ("score", ["0", "1"], "row 3, .* fraction of one"),
        ("date", ["03/04/2026", "33/05/2026"], "row 2, .* `date_order`"),
    ],
)
def test_a_value_that_can_be_read_two_ways_is_never_guessed(column, values, message):
    with pytest.raises(SourceError, match=message):
        settle(column, values)


def test_three_dates_against_the_setting_settle_a_report_and_stop_a_sheet():
    dates = ["3/4/26", "13/3/26", "14/3/26", "15/3/26"]
    assert settle("timestamp", dates, CONTACT_TIMESTAMPS, date_order="month_first") == ("day_first", None)
    with pytest.raises(SourceError, match=r'row 2, .* "13/3/26" and 2 other dates can only be day_first'):
        settle("date", dates, date_order="month_first")
