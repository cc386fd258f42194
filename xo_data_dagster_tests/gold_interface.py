"""Adds Gold's new columns to gold_interface.txt, which lists what users may build on. `make format` runs it.

It never removes or changes a line. Do that by hand, with an upgrade step in the changelog.
"""

from pathlib import Path

from xo_data_dagster.run.custom.project import gold_names
from xo_data_dagster.run.dbt.manifest import manifest

PROMISED = Path(__file__).with_suffix(".txt")


def promised():
    return dict(line.split(" ", 1) for line in PROMISED.read_text("utf-8").splitlines())


def offered():
    """The type of each column that `ref` reaches. Every build holds the models to these contracts."""
    models = {node["name"]: node for node in manifest()["nodes"].values() if node["resource_type"] == "model"}
    assert all(models[name]["contract"]["enforced"] for name in gold_names())
    return {
        f"{name}.{column}": declared["data_type"].lower().replace(" ", "")
        for name in gold_names()
        for column, declared in models[name]["columns"].items()
    }


def broken(promises, columns):
    return {
        name: f"{type_} is now {columns.get(name)}" for name, type_ in promises.items() if columns.get(name) != type_
    }


if __name__ == "__main__":
    lines = (f"{name} {type_}\n" for name, type_ in sorted((offered() | promised()).items()))
    PROMISED.write_text("".join(lines), encoding="utf-8")
