from xo_data_dagster.config.home import Home
from xo_data_dagster.run.refresh import refresh
from xo_data_dagster.run.request import Request
from xo_data_dagster_tests.homes import tenant_of, xo_data


def test_init_writes_a_home_that_lacks_only_the_reports(tmp_path):
    xo_data(tmp_path, "init")
    tenant = tenant_of(tmp_path, "acme")
    faults = refresh(tenant, Request(tenant.feeds)).faults
    assert {feed.vendor for feed in faults} == {"gladly"}
    assert all("holds no file" in str(fault) for fault in faults.values())


def test_init_for_a_contact_log_lacks_only_its_exports(tmp_path):
    printed = xo_data(tmp_path, "init", "--source", "contact_logs").stdout
    assert "gladly" not in (printed + (tmp_path / "clients/acme.yaml").read_text()).lower()
    assert [path.name for path in (tmp_path / "sources/acme").iterdir() if path.is_dir()] == ["calls"]
    assert [log.name for log in Home.load(tmp_path).clients["acme"].logs()] == ["calls"]


def test_init_adds_a_client_and_overwrites_nothing(unbuilt_home):
    before = {path: path.read_bytes() for path in unbuilt_home.rglob("*.*")}
    xo_data(unbuilt_home, "init", "--client", "wbp", status=1)
    xo_data(unbuilt_home, "init", "--client", "two")
    assert set(Home.load(unbuilt_home).clients) == {"wbp", "two"}
    assert before == {path: path.read_bytes() for path in before}


def test_the_demo_leaves_a_folder_that_is_in_use_alone(tmp_path):
    (tmp_path / "platform.yaml").write_text("mine")
    assert "is not empty" in xo_data(tmp_path, "demo", status=1).stderr
    assert [path.name for path in tmp_path.iterdir()] == ["platform.yaml"]
