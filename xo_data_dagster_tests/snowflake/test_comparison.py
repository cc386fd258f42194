from datetime import date
from decimal import Decimal

import pytest

from xo_data_dagster.run.comparison import difference
from xo_data_dagster.warehouse.interface import QueryResult

COLUMNS = ["eid", "total"]
EXPECTED = QueryResult(COLUMNS, [("417", Decimal("300.000000")), (None, Decimal("0.5"))])


def test_order_and_a_drivers_type_of_number_make_no_difference():
    assert difference(EXPECTED, QueryResult(["total", "eid"], [(Decimal("0.50"), None), (300, "417")])) is None


@pytest.mark.parametrize(
    "rows",
    [
        [("417", Decimal("300.000001")), (None, Decimal("0.5"))],
        [(417, 300), (None, Decimal("0.5"))],
        [("417", 300), ("", Decimal("0.5"))],
        [("417", 300), (date(1970, 1, 1), Decimal("0.5"))],
        [("417", Decimal("0.5")), (None, 300)],
        [("417", 300)],
        [*EXPECTED.rows, EXPECTED.rows[0]],
    ],
)
def test_any_changed_cell_or_row_is_a_difference(rows):
    assert difference(EXPECTED, QueryResult(COLUMNS, rows))
