"""Writes the files of the dbt project that follow from declarations. `make format` runs it.

dbt must know every `ref` when it parses, and can neither read our feeds nor list a folder.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from xo_data_dagster.readers import links
from xo_data_dagster.run.dbt import silver_models
from xo_data_dagster.run.dbt.project import PROJECT
from xo_data_dagster.vendors import catalog
from xo_data_dagster.vendors.catalog import CLIENT_FEEDS

VENDORS = PROJECT / "models" / "vendors"


def files() -> dict[Path, str]:
    return {PROJECT / "macros" / "declared.sql": _macros(), **dict(silver_models.files(VENDORS))}


def _macros() -> str:
    staging = defaultdict(list)
    for path in sorted(VENDORS.glob("*/*/stg_*__*.sql")):
        staging[path.stem.partition("__")[2]].append(path.stem)
    folders = {feed.name: vendor.folder for vendor in catalog.VENDORS for feed in vendor.feeds}
    feeds = {
        feed.name: {"folder": folders[feed.name], "is_snapshot": feed.is_snapshot, "time_anchor": feed.time_anchor}
        for feed in CLIENT_FEEDS
    }
    patterns = {kind: f"{links.marker(kind)}({links.ID_PATTERN})" for kind in links.KINDS}
    macros: dict[str, Mapping[str, object]] = {
        "declared_feeds": feeds,
        "declared_staging": staging,
        "declared_link_patterns": patterns,
    }
    return "{# Written by `make format`. Do not edit. #}\n" + "".join(
        f"\n{{% macro {name}() %}}{{{{ return({{\n"
        + "".join(f'    "{key}": {json.dumps(value).replace("null", "none")},\n' for key, value in sorted(rows.items()))
        + "}) }}{% endmacro %}\n"
        for name, rows in macros.items()
    )


if __name__ == "__main__":
    for written, text in files().items():
        written.parent.mkdir(parents=True, exist_ok=True)
        written.write_text(text, encoding="utf-8")
