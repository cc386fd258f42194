"""Each feed's Silver model, with its YAML and its Bronze source, as they follow from its declaration."""

import json
import textwrap
from collections.abc import Iterator
from pathlib import Path

from xo_data_dagster.readers.feed import Column, Feed, Role
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.sheets.feeds import CLIENT_SHEETS, QA, QA_PARTNER, ROSTER
from xo_data_dagster.warehouse.interface import BRONZE_METADATA

NOTICE = "Written by `make format` from the feed's declaration. Do not edit."
SILVER_TYPES = {"link": "text", "percent": "score"}
UNITS = {"instant": " In UTC.", "duration": " In seconds."}
# The columns that typed_rows puts beside one of each type, and their descriptions in columns.md.
BESIDE = {"score": {"out_of": "out_of"}, "moment": {"seconds": "date_seconds"}}
UNTYPED = ("text", "keyword")
PROVENANCE = "unreadable_values record_key record_hash date_to_warehouse source_kind batch_id source_file"
PLACE = "source_file_number source_row"
VERSIONS = "copy_number valid_from_batch_id valid_from valid_to_batch_id valid_to version_key"


def files(vendors_folder: Path) -> Iterator[tuple[Path, str]]:
    for vendor in VENDORS:
        for feed in vendor.silver_feeds:
            folder = vendors_folder / vendor.folder / "silver"
            yield folder / f"{feed.model}.sql", _sql(feed)
            yield folder / f"{feed.model}.yml", _yaml(feed)


def _types(feed: Feed) -> dict[str, str]:
    return {column.name: _type(column) for column in feed.columns}


def _type(column: Column) -> str:
    if column.is_id:
        return "label" if column.role is Role.INBOX_ID else "id"
    return SILVER_TYPES.get(column.type, column.type)


def _loaded(feed: Feed) -> dict[str, str]:
    """What the load says of a row, under settings that only sheets and logs have."""
    of_logs = dict.fromkeys(("feed", "topic_separator", "column_names"), "loaded") if feed.is_log else {}
    of_forms = {"is_auto_fail": "verdict", "answers": "loaded"} if feed in (QA, QA_PARTNER) else {}
    return of_logs | of_forms | ({"is_filtered": "marked"} if feed.is_log or feed in (ROSTER, *CLIENT_SHEETS) else {})


def _bronze(feed: Feed) -> str:
    return f"source('bronze', '{feed.bronze_table}')"


def _sql(feed: Feed) -> str:
    config = "{{ config(tags=['core']) }}\n\n" if feed is ROSTER else ""
    history = f"sheet_history('{feed.name}', " if feed.is_snapshot else "record_history("
    columns = "".join(f"    '{name}': '{type_}',\n" for name, type_ in (_types(feed) | _loaded(feed)).items())
    return f"{{# {NOTICE} -#}}\n{config}{{{{ {history}{_bronze(feed)}, {{\n{columns}}}) }}}}\n"


def _yaml(feed: Feed) -> str:
    grain = (
        "One row per version of a row, with the snapshots in which it stood; today's rows have no valid_to."
        if feed.is_snapshot
        else "One row per version of a record."
    )
    description = textwrap.fill(f"{feed.description} {grain}", 120, initial_indent=" " * 6, subsequent_indent=" " * 6)
    columns = "".join(f"      - {{name: {name}, description: {text}}}\n" for name, text in _descriptions(feed))
    return f"""# {NOTICE}
sources:
  - name: bronze
    tables:
      - name: {feed.bronze_table}
        description: {_quoted(feed.description)}

models:
  - name: {feed.model}
    description: >
{description}
    data_tests:
      - unique_grain:
          name: {feed.model}_grain
          arguments: {{columns: [{"version_key" if feed.is_snapshot else "record_hash"}]}}
      - holds_all_of_bronze:
          name: {feed.model}_holds_all_of_bronze
          arguments: {{bronze: "{_bronze(feed)}"}}
    columns:
{columns}"""


def _descriptions(feed: Feed) -> Iterator[tuple[str, str]]:
    for column, type_ in zip(feed.columns, _types(feed).values(), strict=True):
        yield column.name, _quoted(column.description + UNITS.get(type_, ""))
        beside = {} if type_ in UNTYPED else BESIDE.get(type_, {}) | {"text": "unreadable_text"}
        yield from ((f"{column.name}_{suffix}", _doc(doc)) for suffix, doc in beside.items())
    described = BRONZE_METADATA | {"is_filtered": "Whether `where` or `skip_rows` leaves the row out."}
    yield from ((name, _quoted(described[name])) for name in _loaded(feed))
    shared = f"other_cells {PROVENANCE} {PLACE} {VERSIONS}" if feed.is_snapshot else f"{PROVENANCE} {PLACE}"
    yield from ((name, _doc(name)) for name in shared.split())


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _doc(name: str) -> str:
    return f"""'{{{{ doc("{name}") }}}}'"""
