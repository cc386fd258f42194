"""What dbt makes of the project differs between databases in names alone, so it is made once, with placeholders."""

import json
import os
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from xo_data_dagster.run.dbt.project import cached
from xo_data_dagster.warehouse.interface import CORE, DbtTarget, database_name

Made = TypeVar("Made")
OFFLINE = DbtTarget("offline", {"client": "client"})
CLIENT = "__client__"
# Nothing connects to it.
ANY_DUCKDB = DbtTarget("duckdb", {"client": CLIENT}, environment={"XO_DATA_HOME": os.devnull})


def made_for_all(name: str, make: Callable[[DbtTarget], Made], target: DbtTarget) -> Made:
    """What `make(target)` would give, as JSON keeps it."""
    template, names = _template(target)
    cache_name = f"{template.name}-{template.naming['client']}-{name}.json"
    text = cached(cache_name, lambda: json.dumps(make(template), default=str).encode()).decode()
    for placeholder, own in names.items():
        text = text.replace(placeholder, own)
    made: Made = json.loads(text)
    return made


def _template(target: DbtTarget) -> tuple[DbtTarget, dict[str, str]]:
    """A target with placeholders, and the name for each."""
    code = target.naming["client"]
    if target.name != "snowflake":
        return ANY_DUCKDB, {database_name(CLIENT): "memory" if target == OFFLINE else database_name(code), CLIENT: code}
    # On Snowflake, CORE_DB builds the roster in one schema and a client reads it in another.
    naming = {key: CORE if name == CORE else f"__{key}__" for key, name in target.naming.items()}
    return replace(target, naming=naming), {naming[key]: name for key, name in target.naming.items()}
