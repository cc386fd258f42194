"""A warning names its subject, and what came from a source stays text."""

import re
from string import Formatter

import pytest
from ruamel.yaml import YAML

from xo_data_dagster.run.check_outcome import name_subjects
from xo_data_dagster_tests.homes import REPOSITORY

CHECKS = sorted((REPOSITORY / "dbt/tests/warning").rglob("*.sql"))


@pytest.mark.parametrize("query", CHECKS, ids=lambda path: path.stem)
def test_every_warning_check_names_its_subject_from_its_cases(query):
    [check] = YAML(typ="safe").load(query.with_suffix(".yml"))["data_tests"]
    named = {field for _, field, _, _ in Formatter().parse(check["config"]["meta"]["subject"]) if field}
    assert named
    assert named <= set(re.findall(r"\bcase_(\w+)", query.read_text()))


@pytest.mark.parametrize(
    ("channels", "count", "said"),
    [
        (["FAX"], 1, "`qa: FAX`"),
        (["A", "B", "C", "D"], 1203, "`qa: A`, `qa: B`, `qa: C` and 1,200 more"),
        ([None], 1, "`qa: (blank)`"),
        (["{feed}` ![x](y)\n\n\x1b[2J"], 1, "`qa: {feed}' ![x](y) [2J`"),
        (["x" * 5000], 1, f"`qa: {'x' * 119}…`"),
    ],
)
def test_the_first_few_cases_are_named_as_text_and_the_rest_counted(channels, count, said):
    cases = [{"feed": "qa", "channel": channel} for channel in channels]
    assert name_subjects("{feed}: {channel}", cases, count) == said
