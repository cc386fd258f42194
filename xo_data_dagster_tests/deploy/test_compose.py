"""The Compose file's own commands and settings, as processes on loopback. No image is built."""

import os
import re
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
import requests
from ruamel.yaml import YAML

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.orchestration.instance import dagster_home
from xo_data_dagster.orchestration.tags import CLIENT_TAG
from xo_data_dagster_tests.homes import REPOSITORY, SCRIPTS, free_port, wait_until
from xo_data_dagster_tests.live import set_client
from xo_data_dagster_tests.orchestration.daemon import LOCATION

DEPLOY = REPOSITORY / "deploy"
LAUNCH = """mutation($job: JobOrPipelineSelector!) {
    launchRun(executionParams: {selector: $job}) { ... on LaunchRunSuccess { run { id } } ... on Error { message } }
}"""


def services_of(folder):
    return YAML(typ="safe").load(folder / "compose.yaml")["services"]


def copy_with(changes, folder):
    pattern = re.compile("|".join(map(re.escape, changes)))
    for path in DEPLOY.glob("*.yaml"):
        (folder / path.name).write_text(pattern.sub(lambda found: str(changes[found[0]]), path.read_text()))


@contextmanager
def started(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.deployment
def test_daemon_runs_a_job_launched_in_the_ui_and_the_command_line_finds_it_in_postgres(
    postgres, unbuilt_home, tmp_path
):
    code_port, ui_port = free_port(), free_port()
    hosts = {"0.0.0.0": "127.0.0.1", "host: code": "host: 127.0.0.1", "hostname: postgres": "hostname: 127.0.0.1"}
    ports = {"5432": postgres.port, "4000": code_port, "3000": ui_port}
    copy_with(hosts | ports | {"/etc/xo-data": tmp_path, "/xo-home": unbuilt_home}, tmp_path)
    services = services_of(tmp_path)
    set_client(unbuilt_home, "wbp", "schedule", enabled=False)
    update_settings(unbuilt_home / "platform.yaml", duckdb_memory="100000GB")
    # As a home that was first used on a laptop has.
    dagster_home(unbuilt_home)

    def inside(name):
        # The image has few programs besides Python's.
        given = {"PATH": str(SCRIPTS), "POSTGRES_PASSWORD": postgres.password}
        return {"env": os.environ | services[name]["environment"] | given, "cwd": tmp_path}

    def graphql(query, **variables):
        body = {"query": query, "variables": variables}
        return requests.post(f"http://127.0.0.1:{ui_port}/graphql", json=body, timeout=120).json()["data"]

    def stored_status(run_id):
        return postgres.query("select status from runs where run_id = %s", run_id)[0][0]

    subprocess.run(services["setup"]["command"], check=True, **inside("setup"))
    with ExitStack() as running:
        running.enter_context(started(services["code"]["command"], **inside("code")))
        wait_until(lambda: is_listening(code_port))
        wait_until(lambda: not subprocess.call(services["code"]["healthcheck"]["test"][1:], **inside("code")))
        for name in ("daemon", "webserver"):
            running.enter_context(started(services[name]["command"], **inside(name)))
        wait_until(lambda: is_listening(ui_port))

        job = {"repositoryLocationName": LOCATION, "repositoryName": "__repository__", "jobName": "core_refresh"}
        launched = graphql(LAUNCH, job=job)["launchRun"]
        assert "run" in launched, launched
        run_id = launched["run"]["id"]
        wait_until(lambda: stored_status(run_id) in ("SUCCESS", "FAILURE"))
        limits = "{ instance { runQueueConfig { maxConcurrentRuns tagConcurrencyLimitsYaml } } }"
        queue = graphql(limits)["instance"]["runQueueConfig"]
        status = subprocess.run(["xo-data", "status"], capture_output=True, text=True, **inside("code"))

    assert stored_status(run_id) == "SUCCESS"
    assert ("PIPELINE_ENQUEUED",) in postgres.query(
        "select dagster_event_type from event_logs where run_id = %s", run_id
    )
    assert postgres.query("select tick_body from job_ticks where status = 'FAILURE'") == []
    assert (unbuilt_home / "warehouse/CORE_DB.duckdb").exists()
    assert queue["maxConcurrentRuns"] == 1
    assert YAML().load(queue["tagConcurrencyLimitsYaml"]) == [
        {"key": CLIENT_TAG, "value": {"applyLimitPerUniqueValue": True}, "limit": 1}
    ]
    assert re.search(r"core .* succe", status.stdout), status.stdout + status.stderr
    assert list((unbuilt_home / "dagster").rglob("*.db")) == []
    assert postgres.password not in (unbuilt_home / "dagster/dagster.yaml").read_text()


def test_no_service_is_root_and_only_the_ui_is_published_on_loopback():
    services = services_of(DEPLOY)
    image_user = re.findall(r"^USER (\S+)", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)[-1]
    users = {service.get("user", image_user if "build" in service else "root") for service in services.values()}
    assert users == {"xo", "postgres"}
    published = {name: service["ports"] for name, service in services.items() if "ports" in service}
    assert published == {"webserver": ["127.0.0.1:3000:3000"]}
    assert not any("network_mode" in service for service in services.values())
