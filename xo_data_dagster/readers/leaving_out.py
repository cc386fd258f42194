"""The lines that let a client do without a feed or a column. Each is a sentence to end a message with, or nothing."""

from collections.abc import Collection

from xo_data_dagster.readers.feed import Column, Feed


def how_to_leave_out(feed: Feed) -> str:
    if not feed.is_dispensable:
        return ""
    return f" If this account never gives {feed.name}, {_add(feed, f'without: [{feed.name}]')}"


def how_to_make_optional(feed: Feed, missing: Collection[Column]) -> str:
    if not any(column.is_dispensable for column in missing):
        return ""
    # With those that are optional already, so that the line can replace theirs.
    names = [each.name for each in feed.columns if each.is_dispensable and (each in missing or not each.is_required)]
    headers = ", ".join(f'"{column.header}"' for column in missing if column.is_dispensable)
    line = f"optional_columns: {{{feed.name}: [{', '.join(names)}]}}"
    return f" If this account does not give {headers}, {_add(feed, line)}"


def _add(feed: Feed, line: str) -> str:
    return f"add `{line}` under `{feed.vendor}:` in the client's file. What depends on it is then null."
