"""The commands that the manual gives."""

import re
import shlex

from xo_data_dagster_tests.homes import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
RECIPE = REPOSITORY / "docs/load-a-phone-system.md"


def commands(pages=PAGES):
    """The arguments of each xo-data line in a shell block."""
    blocks = [block for page in pages for block in re.findall(r"```sh\n(.*?)```", page.read_text("utf-8"), re.S)]
    lines = re.findall(r"^xo-data (.*)$", "".join(blocks).replace("\\\n", " "), re.M)
    return [shlex.split(re.sub(r" > \S+$", "", line), comments=True) for line in lines]


def documented(name, **values):
    """That command as the page on recovery or restatements has it, with the given options' values put in."""
    pages = [REPOSITORY / "docs" / page for page in ("recovery.md", "restatements.md")]
    arguments = next(arguments for arguments in commands(pages) if arguments[0] == name)
    for option, value in values.items():
        arguments[arguments.index(f"--{option}") + 1] = value
    return arguments
