from datetime import date, timedelta

import pytest

from xo_data_dagster.errors import HeldBackError
from xo_data_dagster.landing.decisions import Archive
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.vendors.small_home import configure, land, small_home, write

USUAL = [95, 88, 100, 91, 79] * 4


def rows_of(scores, first_day=date(2026, 3, 2)):
    return [f"{first_day + timedelta(days=at)},one@xo.example,/item/k{at},{score}" for at, score in enumerate(scores)]


def write_sheet(root, feed, rows):
    write(root, "sheet.csv", f"Date,Agent Email,{'Interaction ID' if feed == 'csat' else 'Link'},Score", *rows)


def home_with(root, feed, rows, **settings):
    write_sheet(root, feed, rows)
    return small_home(root, sheets={feed: {"file": "sheet.csv", **settings}})


@pytest.mark.parametrize(
    ("feed", "rows", "told"),
    [
        ("qa", rows_of([19, 18, 0, 20]), "row 2: 3 of the sheet's 4 scores, such as 19, 18, 20"),
        ("qa_partner", rows_of([*USUAL, 19, 17, 20, 18, 19])[::-1], "row 6: 5 of the sheet's 25"),
        ("csat", rows_of([8, 4, "9 - Likely", 10]), "such as 8, 9, 10, look like another scale than 1 to 5"),
        ("csat", rows_of([1, 0, 1, 1]), "such as 1, 0, 1"),
    ],
)
def test_scores_from_another_scale_do_not_land_and_the_setting_is_named(tmp_path, feed, rows, told):
    with pytest.raises(HeldBackError, match=f"{told}.*`sheets.{feed}`.*`scale: "):
        land(home_with(tmp_path, feed, rows), feed)
    tenant = tenant_of(tmp_path)
    assert not tenant.landing(tenant.feed(feed)).manifests()


@pytest.mark.parametrize(
    ("feed", "scores", "settings"),
    [
        ("qa", [19, 18, 20], {"scale": {"max": 100}}),
        ("qa", [10, 20], {}),
        ("qa", ["19/20", "18/20", "20%"], {}),
        ("qa", [20, 10, 15, 5, 25, 40, 55, 0, 0, 0, 0, 0], {}),
        ("csat", [1, 1, 1, 1, 1, 1], {}),
        ("csat", [5, 4, 44, 5, 0, 3, 55], {}),
    ],
)
def test_a_small_or_bad_sheet_lands_and_so_does_one_that_states_its_scale(tmp_path, feed, scores, settings):
    assert land(home_with(tmp_path, feed, rows_of(scores), **settings), feed)


def test_late_rows_on_a_new_scale_are_held_until_the_old_days_are_archived_and_the_scale_is_stated(tmp_path):
    land(home_with(tmp_path, "qa", rows_of(USUAL)), "qa")
    write_sheet(tmp_path, "qa", [*rows_of(USUAL), *rows_of([19, 17, 20, 18, 19], date(2026, 3, 10))])
    with pytest.raises(HeldBackError, match="row 22: 5 of"):
        land(tmp_path, "qa")

    tenant_of(tmp_path).decisions.add(Archive(kind="archive", feed="qa", before=date(2026, 3, 22), batch_id=1))
    write_sheet(tmp_path, "qa", rows_of([19, 17, 20], date(2026, 3, 22)))
    configure(tmp_path, sheets={"qa": {"file": "sheet.csv", "scale": {"max": 20}}})
    assert land(tmp_path, "qa")

    configure(tmp_path, sheets={"qa": {"file": "sheet.csv"}})
    with pytest.raises(HeldBackError, match="3 of the sheet's 3"):
        land(tmp_path, "qa")
