"""Runs dbt on a client's own project, from a scratch folder, so that the UI's parse never waits for a run's build."""

import json
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from dbt.cli.main import dbtRunner
from dbt_common.events.base_types import EventMsg

from xo_data_dagster.errors import ConfigError
from xo_data_dagster.run.custom.files import as_in_home, keep
from xo_data_dagster.run.dbt.invocation import dbt_in_process
from xo_data_dagster.warehouse.custom.interface import CUSTOM, Profile

LAST_PARSE = "partial_parse.msgpack"


def invoke(
    arguments: Sequence[str],
    files: Mapping[str, str],
    profile: Profile,
    kept: Path,
    on_event: Callable[[EventMsg], None],
) -> Any:
    """The command's result. `kept` is a folder in which dbt's parse is kept, so that the next reads only changes."""
    profiles = json.dumps({CUSTOM: {"target": CUSTOM, "outputs": {CUSTOM: profile.output}}})
    kept.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="xo-data-") as scratch:
        root = Path(scratch)
        for name, text in {**files, "profiles.yml": profiles}.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        parse = root / "target" / LAST_PARSE
        parse.parent.mkdir()
        if (kept / LAST_PARSE).exists():
            shutil.copy(kept / LAST_PARSE, parse)
        with dbt_in_process(profile.environment):
            ran = dbtRunner(callbacks=[on_event]).invoke(
                [
                    *arguments,
                    *("--project-dir", scratch, "--profiles-dir", scratch, "--target", CUSTOM),
                    *("--target-path", str(parse.parent), "--log-path", scratch),
                    *("--log-level", "none", "--log-level-file", "none", "--no-write-json"),
                ]
            )
        if isinstance(ran.exception, Exception):
            raise ConfigError(as_in_home(str(ran.exception).replace(f"{scratch}/", ""))) from ran.exception
        if ran.exception:
            raise ran.exception
        keep(kept / LAST_PARSE, parse.read_bytes())
    return ran.result
