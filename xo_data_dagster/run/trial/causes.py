"""Words a row's fault for the person who can mend it: where it is, its text, and what to do."""

from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Column, Feed
from xo_data_dagster.readers.headers import column_letter
from xo_data_dagster.tenants.readings import reading_as_landed

# For a table that its owner maps, by the column's kind.
SETTINGS_TO_TRY = {
    "date": "Check its header under `columns`, and set `time_format` to the way in which it is written.",
    "duration": (
        "It must be h:mm:ss, or a number in `duration_unit`. Correct the cell, or its header under `columns`. "
        'If that text stands for a blank, say so under `values`, as in {COLUMN: {"-": ""}}.'
    ),
}


def first_cause(feed: Feed, part: Part, row: int, fault: str) -> str:
    """`fault` is dbt's unreadable_values, which starts with the name of a column."""
    column = next((column for column in feed.columns if fault.startswith(f"{column.name} ")), None)
    positions = reading_as_landed(part).places.get(column.name, ()) if column else ()
    headers = " and ".join(f'{column_letter(at)} ("{part.headers[at]}")' for at in positions)
    place = f", column{'s' if positions[1:] else ''} {headers}" if positions else ""
    return f"{part.source}, row {row}{place}: {fault}. {_remedy(feed, column)}"


def _remedy(feed: Feed, column: Column | None) -> str:
    if not feed.is_mapped_strictly:
        return "Export the report again, and do not save it from a spreadsheet."
    if column and column.type == "keyword":
        return f"Say what it means under `values`, as in {{{column.name}: {{Its Text: its meaning}}}}."
    if column and column.kind in SETTINGS_TO_TRY:
        return SETTINGS_TO_TRY[column.kind].replace("COLUMN", column.name)
    return "Correct the cell, or its header under `columns`."
