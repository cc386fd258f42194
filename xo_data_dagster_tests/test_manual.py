import re
import shlex
import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from xo_data_dagster.cli import main
from xo_data_dagster_tests import dictionary
from xo_data_dagster_tests.homes import REPOSITORY, edit_text, xo_data
from xo_data_dagster_tests.manual import PAGES, RECIPE, commands

# These need a Snowflake account, a sheet in trouble, a journal or a terminal, so their own tests run them.
RUN_ELSEWHERE = {"accept", "archive", "withdraw", "erase", "close", "reported", "rebuild", "verify", "ui", "demo"}
FIRST_CLIENT = REPOSITORY / "docs/adding-a-client.md"


def parse(arguments):
    main.load(arguments[0]).make_context(arguments[0], arguments[1:])


def test_every_command_has_an_example_that_it_accepts_and_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    for name in main.commands:
        examples = re.findall(r"xo-data (.*)", main.load(name).epilog)
        assert examples and f"xo-data {name}" in manual
        for example in examples:
            parse(shlex.split(example.partition(" > ")[0]))
    for arguments in commands():
        parse(arguments)


def test_help_imports_nothing_slow():
    script = (
        "import sys, xo_data_dagster.cli as cli; cli.main(['--help'], standalone_mode=False);"
        "print({'dagster', 'dbt', 'duckdb', 'pandas', 'boto3'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()[-1] == "set()"


def test_the_steps_for_adding_a_client_work_as_written(unbuilt_home, tmp_path):
    init, *others = commands([FIRST_CLIENT])
    xo_data(home := tmp_path / "new", *init)
    edit_text(
        home / "clients/wbp.yaml",
        re.search("start_date: \\S+", (home / "clients/wbp.yaml").read_text())[0],
        "start_date: 2026-03-02",
    )
    shutil.copytree(unbuilt_home / "sources", home / "sources", dirs_exist_ok=True)
    # Marking ten months of partitions would only make it slow.
    outputs = [
        xo_data(home, *arguments, *(["--to", "2026-03-03"] * (arguments[0] == "run"))).stdout for arguments in others
    ]
    assert "Published WBP_DB" in "".join(outputs)


def test_the_manuals_other_commands_run(home, monkeypatch):
    monkeypatch.chdir(home)
    for arguments in commands([page for page in PAGES if page not in (FIRST_CLIENT, RECIPE)]):
        if arguments[0] not in {*RUN_ELSEWHERE, "init", "run", "export"} and "--apply" not in arguments:
            ran = CliRunner().invoke(main, ["--traceback", *arguments], env={"XO_DATA_HOME": str(home)})
            assert (ran.exit_code, bool(ran.stdout)) == (0, True), (arguments, ran.exception)


def test_the_dictionary_is_what_dbt_describes():
    assert dictionary.PAGE.read_text("utf-8") == dictionary.dictionary(), "Run `make format`."


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall("^#+ (.*)$", target.read_text("utf-8"), re.M) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]
