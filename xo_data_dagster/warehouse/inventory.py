"""Which of a database's tables and views are ours. Those alone are ever replaced or dropped."""

from collections.abc import Callable, Collection
from importlib.resources import files

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.warehouse.interface import QueryResult
from xo_data_dagster.warehouse.sql import literal

# Names are in lower case, with their schema.
INVENTORY = "control.inventory"
Run = Callable[[str], QueryResult]


def read_inventory(run: Run, database: str, owner: str, present: Collection[str], built: Collection[str]) -> set[str]:
    """Those of the present ones that we made. `built` are about to be published there."""
    if INVENTORY in present:
        listed = {name for (name,) in run(f"select name from {database}.{INVENTORY}").rows}
    else:
        listed = {*built, *_made_by_earlier_releases(owner, present)}
    return {*listed, INVENTORY}.intersection(present)


def inventory_query(names: Collection[str]) -> str:
    rows = ", ".join(f"({literal(name)})" for name in sorted({*names, INVENTORY}))
    return f"select name from (values {rows}) as made (name)"


def require_free(address: str, built: Collection[str], others: Collection[str]) -> None:
    if taken := sorted(set(built).intersection(others)):
        raise WarehouseError(
            f"{address} has {', '.join(taken)}, which no run made, and a run now needs that name. "
            "Nothing was published. Rename or drop it, then run again."
        )


def _made_by_earlier_releases(owner: str, present: Collection[str]) -> set[str]:
    """Releases up to 0.3.0 kept no inventory. Their list is closed, so a new model does not go on it."""
    made = set()
    for name in (files(__package__) / "made_before_inventory.txt").read_text("utf-8").split():
        if not name.startswith("gold."):
            made.add(name)
        elif (with_code := name.replace("_", f"_{owner}_", 1)) in present:
            made |= {name, with_code}
    return made
