"""Files are read at the same time, and land in their order."""

from threading import Event

import pytest

from xo_data_dagster.liveness import note_progress
from xo_data_dagster.run.extract.parallel import in_parallel


def test_results_keep_their_order_when_a_later_file_finishes_first(monkeypatch):
    monkeypatch.setattr("pyarrow.cpu_count", lambda: 2)
    second_is_done = Event()

    def read(name):
        assert name == "second" or second_is_done.wait(30)
        second_is_done.set()
        return name

    assert in_parallel(read, ["first", "second"]) == ["first", "second"]


def test_a_run_that_is_stopped_does_not_wait_for_the_end_of_a_file():
    has_begun, finished = Event(), []

    def read(name):
        has_begun.set()
        for _ in range(3000):
            note_progress()
            Event().wait(0.01)
        finished.append(name)

    def files():
        yield "endless"
        has_begun.wait(30)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        in_parallel(read, files())
    assert not finished
