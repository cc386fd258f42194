import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from xo_data_dagster.demo.home import write_simulated_home
from xo_data_dagster.demo.simulator import Scenario
from xo_data_dagster_tests.homes import ONLY_READ, run_pipeline, write_csv
from xo_data_dagster_tests.review import contract
from xo_data_dagster_tests.review.weeks import FIRST_WEEK, MARKUP, SLOW_WEEK, SURGE_WEEK

TARGETS = [
    ("aht", "470", "", "", ""),
    ("aht", "900", "", "chat", ""),
    ("aht", "100", "", "", "sales"),
    ("satisfied", "50%", "", "", ""),
    ("qa_partner", "99", "", "", ""),
]


@pytest.fixture(scope="session")
def planted(tmp_path_factory, isolated_environment):
    """Four weeks of equal agents. A slow topic surges in the third, and one agent slows in the fourth."""
    root = tmp_path_factory.mktemp("planted")
    scenario = Scenario(
        *("wbp", "America/New_York", FIRST_WEEK, 28, 400),
        has_equal_agents=True,
        topic_surge_from=SURGE_WEEK,
        slow_agent_from=SLOW_WEEK,
    )
    write_simulated_home(root, {"Warby Parker": scenario})
    for path in root.glob("sources/wbp/gladly/conversation_timestamps/*.csv"):
        path.write_bytes(path.read_bytes().replace(b"Sales | Home Try-On", MARKUP.encode()))
    headers = ("Metric", "Target", "Start Date", "Channel", "Line Of Business")
    write_csv(root / "sources/wbp/targets.csv", [dict(zip(headers, row, strict=True)) for row in TARGETS])
    run_pipeline(root)
    ONLY_READ.add(root)
    return root


@pytest.fixture(scope="session")
def contracted(tmp_path_factory, isolated_environment):
    root = tmp_path_factory.mktemp("contract")
    disputed = contract.build(root)
    ONLY_READ.add(root)
    return root, disputed


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and "CI" not in os.environ:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)
