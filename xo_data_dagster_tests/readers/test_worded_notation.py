import pytest

from xo_data_dagster.errors import SourceError
from xo_data_dagster_tests.readers.test_notation import settle


def test_a_score_beside_its_label_is_doubted_and_settles_doubts_as_a_plain_one_does():
    assert settle("score", ["1", "80 points"]) == (None, None)
    assert settle("score", ["87,125 - Pass", "Fail (62,5)"]) == (None, ",")
    with pytest.raises(SourceError, match="fraction of one"):
        settle("score", ["0.95 - Pass", "0.4 - Fail"])


def test_a_date_that_starts_with_its_month_is_not_taken_for_a_weekday_and_numbers():
    assert settle("date", ["Mar 3 12 10:00"]) == (None, None)
    assert settle("date", ["Tues. 03/04/2026", "Wed. 15/04/2026"]) == ("day_first", None)
