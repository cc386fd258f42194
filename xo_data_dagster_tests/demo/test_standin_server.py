import pytest
import requests

from xo_data_dagster.demo.standins import GladlyStandIn


@pytest.fixture
def server(tmp_path, http):
    http.auth = ("api@wbp.example", "secret")
    with GladlyStandIn(tmp_path, *http.auth, rate_window_seconds=0) as server:
        yield server


@pytest.fixture
def get(server, http):
    return lambda name="agents": http.get(f"{server.url}/api/v1/{name}")


def test_a_fault_takes_only_its_turn_among_the_requests_it_matches(server, get):
    server.fail(503, b"later", {"Retry-After": "7"}, times=2, skip=1, when=lambda request: "topics" in request.path)
    answers = [get(name) for name in ("topics", "agents", "topics", "topics", "topics")]
    assert [request.status for request in server.requests] == [200, 200, 503, 503, 200]
    assert (answers[2].status_code, answers[2].text, answers[2].headers["Retry-After"]) == (503, "later", "7")


def test_an_endless_fault_lasts_until_recovery(server, get):
    server.fail(times=None)
    assert [get().status_code for _ in range(3)] == [500] * 3
    server.recover()
    assert get().status_code == 200


def test_a_cut_off_answer_is_shorter_than_it_promised(server, get):
    server.fail(cut_off=True)
    with pytest.raises(requests.exceptions.ChunkedEncodingError):
        get()
    assert get().json() == []


def test_a_careless_server_echoes_the_login_in_both_forms(server, get):
    server.fail(echo_credentials=True)
    answer = get()
    assert answer.request.headers["Authorization"] in answer.text and "api@wbp.example:secret" in answer.text


def test_stopping_ends_open_connections_and_starting_again_keeps_the_address(server, get):
    url = get().url
    server.stop()
    with pytest.raises(requests.ConnectionError):
        get()
    server.start()
    assert get().url == url


def test_servers_that_name_one_port_share_it(server, get, tmp_path, http):
    server.stop()
    port = int(server.url.rpartition(":")[2])
    with GladlyStandIn(tmp_path, *http.auth, port=port) as first, GladlyStandIn(tmp_path, *http.auth, port=port):
        first.stop()
        assert get().status_code == 200
