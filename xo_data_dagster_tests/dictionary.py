"""Writes docs/dictionary.md from dbt's descriptions. `make format` runs it."""

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster_tests.homes import REPOSITORY

PAGE = REPOSITORY / "docs/dictionary.md"
INTRODUCTION = """\
# Data dictionary

Every table and view in Gold, generated from dbt's descriptions. Each also exists with the client's code in its name:
`fct_contacts` is `FCT_WBP_CONTACTS`. `dim_roster` is in `CORE_DB`. The Dagster UI describes the other layers.
"""


def one_line(text):
    return " ".join(text.split()).replace("|", "\\|").replace("<", "&lt;")


def dictionary():
    nodes = manifest()["nodes"].values()
    models = [node for node in nodes if node["resource_type"] == "model" and node["schema"] == "gold"]
    sections = [INTRODUCTION]
    for model in sorted(models, key=lambda model: model["name"]):
        rows = (
            f"| `{name}` | {column['data_type']} | {one_line(column['description'])} |\n"
            for name, column in model["columns"].items()
        )
        table = f"| Column | Type | Meaning |\n|---|---|---|\n{''.join(rows)}"
        sections.append(f"## {model['name']}\n\n{one_line(model['description'])}\n\n{table}")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(dictionary(), encoding="utf-8")
