"""Erasures in number, those of earlier releases, and ids that are no ids."""

import hashlib
import hmac

import pytest

from xo_data_dagster.landing.decisions import Erasure
from xo_data_dagster.readers.reading import Reading
from xo_data_dagster.run.extract.pseudonyms import scrubbed
from xo_data_dagster.vendors.sheets.feeds import CSAT
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.run.test_erasure_in_sheets import SHEETS, comments, erase, land_answers, land_calls
from xo_data_dagster_tests.vendors.small_home import calls, small_home, stored, write


def name_of(salt, customer):
    return "erased-" + hmac.new(salt.encode(), customer.encode(), hashlib.sha256).hexdigest()[:20]


def stored_erasure(salt, customer, related=(), log=None):
    names, lengths = [name_of(salt, customer)], [len(customer)]
    return Erasure(kind="erasure", salt=salt, pseudonyms=names, id_lengths=lengths, related_ids=related, log=log)


@pytest.fixture
def root(tmp_path):
    return small_home(tmp_path, **calls(), sheets=SHEETS)


@pytest.mark.parametrize("salts", [1, 1200])
def test_each_of_over_a_thousand_erased_customers_keeps_their_pseudonym_and_the_rest_their_words(root, salts):
    erased = {f"customer-{number:013d}": f"salt {number % salts}" for number in range(1200)}
    erasures = [stored_erasure(salt, customer, [f"talk-{customer[-4:]}"]) for customer, salt in erased.items()]
    sampled = list(erased)[::109]
    links = [*(f"/customer/{each}" for each in sampled), "/conversation/talk-1199", "/customer/customer-0000000009999"]
    answers = (f"2026-03-02,one@xo.example,Phone,{link},5,words" for link in links)
    write(root, "csat.csv", "Date,Agent Email,Channel,Interaction ID,Score,Comment", *answers)
    for table in tenant_of(root).sources[CSAT].read(None, ()):
        rows = [cells for _, cells in scrubbed(table.rows, erasures, CSAT, Reading.of(table))]
    assert [cells[3] for cells in rows] == [
        *(f"/customer/{name_of(erased[each], each)}" for each in sampled),
        *links[-2:],
    ]
    assert [cells[5] == "words" for cells in rows] == [False] * (len(links) - 1) + [True]


def test_later_erasures_share_the_first_ones_salt_and_still_tell_customers_apart(root):
    tenant_of(root).decisions.add(stored_erasure("first", "c1", log="calls"))
    land_calls(root, (1, 7, "c1"), (2, 8, "c2"), (3, 9, "c3"), (4, 10, "c4"))
    erase(root, "c2")
    erase(root, "c3")
    assert [cells[3] for cells in stored(root)] == [*(name_of("first", f"c{n}") for n in (1, 2, 3)), "c4"]


def test_a_run_sees_an_erasure_that_is_made_while_it_is_under_way(root):
    running, elsewhere = tenant_of(root), tenant_of(root)
    for count, customer in enumerate(["c1", "c2"], start=1):
        elsewhere.decisions.add(stored_erasure("salt", customer, log="calls"))
        assert len(running.decisions.of(Erasure)) == count


@pytest.mark.parametrize("ticket", ["N/A", "tbd", "#NAME?", "-", "0", "5.2E+11", "sin ticket"])
def test_a_placeholder_for_their_ticket_costs_nobody_else_their_comment(root, ticket):
    land_calls(root, (1, ticket, "c1"), (2, 8, "c1"), (3, ticket, "c2"))
    land_answers(root, ("one", ticket, "another's"), ("one", 8, "theirs"))
    assert erase(root, "c1").rows_by_feed == {"calls": 2, "csat": 1}
    assert comments(root) == ["another's"]


def test_a_placeholder_in_a_stored_erasure_blanks_no_later_comment(root):
    tenant_of(root).decisions.add(stored_erasure("a", "c1", ["conversation_id=N/A", "link=N/A"], "calls"))
    tenant_of(root).decisions.add(stored_erasure("b", "a-vendors-customer", ["TBD"]))
    land_answers(root, ("one", "N/A", "fine"), ("one", "", "refund TBD"))
    assert comments(root) == ["fine", "refund TBD"]
