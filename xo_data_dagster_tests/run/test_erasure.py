import pytest

from xo_data_dagster.decisions.erase import plan_erasure
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster.vendors.gladly.feeds import WORK_SESSIONS
from xo_data_dagster.vendors.sheets.feeds import CSAT
from xo_data_dagster.vendors.sprout.feeds import MESSAGES
from xo_data_dagster_tests.homes import edit_text, read_csv, tenant_of, write_csv
from xo_data_dagster_tests.live import land, landed_rows


def erase(root, customer, code="wbp"):
    tenant = tenant_of(root, code)
    tenant.decisions.add(plan_erasure(tenant, customer).erasure)
    finish_erasures(tenant)


@pytest.mark.parametrize("link", ["https://x.example/url?q=%2Fcustomer%2F{}", "ID:{}", "/customer/{}.Thanks", "c_{}"])
def test_a_customer_is_found_however_a_link_wraps_their_id_and_nobody_else_is_touched(unbuilt_home, link):
    customer = land(unbuilt_home, WORK_SESSIONS)[0]["customer_id"]
    first, *others = read_csv(unbuilt_home / "sources/wbp/csat.csv")
    others = [row for row in others if customer not in row["Interaction ID"]]
    write_csv(
        unbuilt_home / "sources/wbp/csat.csv",
        [first | {"Interaction ID": link.format(customer), "Comment": "mine"}, *others],
    )
    before = land(unbuilt_home, CSAT)
    erase(unbuilt_home, customer)
    theirs, *rest = landed_rows(unbuilt_home, CSAT)
    assert (customer in str(theirs), "mine" in str(theirs), theirs["Score"]) == (False, False, first["Score"])
    assert rest == before[1:]
    with pytest.raises(XoDataError, match="erased already"):
        erase(unbuilt_home, customer)


def test_a_conversation_that_only_a_link_gives_as_theirs_loses_its_comments_too(unbuilt_home):
    customer = land(unbuilt_home, WORK_SESSIONS)[0]["customer_id"]
    first, *_ = read_csv(unbuilt_home / "sources/wbp/csat.csv")
    links = [f"/customer/{customer}/conversation/long-closed", "/conversation/long-closed", "/conversation/not-theirs"]
    write_csv(
        unbuilt_home / "sources/wbp/csat.csv", [first | {"Interaction ID": link, "Comment": "words"} for link in links]
    )
    land(unbuilt_home, CSAT)
    erase(unbuilt_home, customer)
    assert [row["Comment"] == "words" for row in landed_rows(unbuilt_home, CSAT)] == [False, False, True]


def test_a_column_that_was_mapped_after_landing_keeps_its_figures(unbuilt_home):
    before = land(unbuilt_home, WORK_SESSIONS)
    mapping = "columns: {work_sessions: {work_session_handle_time_sec: work_session_unknown_time_sec}}"
    edit_text(unbuilt_home / "clients/wbp.yaml", "/gladly}", f"/gladly, {mapping}}}")
    erase(unbuilt_home, before[0]["customer_id"])
    after = landed_rows(unbuilt_home, WORK_SESSIONS)
    assert after[0]["work_session_unknown_time_sec"] == before[0]["work_session_unknown_time_sec"]
    assert after[0]["customer_id"].startswith("erased-")


def test_a_sprout_authors_words_go_and_stay_gone_when_their_days_are_read_again(vendors):
    before = land(vendors.root, MESSAGES)
    author = next(row["from.guid"] for row in before if row["from.guid"] != row["profile_guid"])
    with pytest.raises(XoDataError, match="names that customer"):
        erase(vendors.root, before[0]["profile_guid"], "cnd")
    erase(vendors.root, author, "cnd")
    land(vendors.root, MESSAGES)
    after = landed_rows(vendors.root, MESSAGES)
    assert author not in str(after)
    assert [row["text"] == was["text"] for row, was in zip(after, before, strict=True)] == [
        was["from.guid"] != author for was in before
    ]
