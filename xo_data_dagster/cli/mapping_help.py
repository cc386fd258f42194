"""What `doctor` prints under a log that has new files."""

import json
from collections.abc import Sequence

from xo_data_dagster.cli.terminal import print_table, say
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.trial.findings import Tally
from xo_data_dagster.run.trial.mapping import Fit
from xo_data_dagster.run.trial.words import Words

INDENT = 6
MOST_FITS, MOST_LISTED, LONGEST_TEXT, LONGEST_HEADER = 3, 15, 40, 100
REASONS = {
    "repeated": "the same row is there twice",
    "older_version": "another row is a later version of it",
    "filtered": "by `where` or `skip_rows`",
    "unreadable": "a value that is needed cannot be read",
    "not_on_roster": "the agent is not on this client's roster on that day",
    "no_agent": "answered, but no agent is named",
    "still_open": "it has not ended yet",
    "no_time": "it lasts no time, or other rows hold all of it",
    "not_queued": "abandoned with no wait",
    **dict.fromkeys(("abandoned", "unanswered", "waiting"), "no agent's work; if inbound, it counts for its queue"),
}


def tell(text: str = "") -> None:
    say(f"{'':<{INDENT}}{' '.join(text.splitlines())}".rstrip())


def print_fits(feed: Feed, fits: Sequence[Fit]) -> None:
    # Those that the mapping does not fit come first, so that they are never the ones left unshown.
    fits = sorted(fits, key=lambda fit: not (fit.missing or any(column.is_required for column in fit.unmapped)))
    for fit in fits[:MOST_FITS]:
        _print_fit(feed, fit)
    if others := [name for fit in fits[MOST_FITS:] for name in fit.files]:
        tell()
        tell(f"Files with yet other headers: {len(others):,}, such as {others[0]}.")


def print_tally(feed: Feed, tally: Tally) -> None:
    for words in tally.words:
        _print_words(feed, words)
    if tally.strangers:
        _table(["Agent not on the roster", "Rows"], [(_short(agent), rows) for agent, rows in tally.strangers])
    left_out = [(reason, rows, REASONS.get(reason, "")) for reason, rows in tally.left_out]
    _table(["Result", "Rows", "Why"], [("would count", tally.counted, ""), *left_out])


def _print_fit(feed: Feed, fit: Fit) -> None:
    tell()
    tell(f"The headers of {fit.files[0]}" + (f" and {len(fit.files) - 1:,} more:" if fit.files[1:] else ":"))
    rows = [
        (_short(header.text, LONGEST_HEADER), ", ".join(header.read_as) or "-", " | ".join(map(_short, header.samples)))
        for header in fit.headers
        if header.text.strip() or header.samples
    ]
    print_table(["Header", "Read as", "Sample values"], rows, INDENT)
    tell()
    for name, constant in fit.constants.items():
        tell(f"{name} is {constant} in every row.")
    if fit.missing:
        tell("Named, but not among these headers: " + ", ".join(f'"{header}" ({name})' for name, header in fit.missing))
    if not any(column.is_required for column in fit.unmapped):
        tell(f"Not mapped: {', '.join(column.name for column in fit.unmapped) or 'nothing'}.")
        return
    tell(
        f"Add these lines to `{feed.name}`, each with its header, or several as [Date, Time]. Drop those that you lack."
    )
    tell("  columns:")
    for column in fit.unmapped:
        tell(f"    {column.name + ': ...':<25}# {'Required. ' * column.is_required}{column.description}")


def _print_words(feed: Feed, words: Words) -> None:
    column = words.vocabulary.column
    met = sorted(words.met, key=lambda word: word.meaning is not None)
    rows = [(_short(word.typed) or "(blank)", word.rows, word.meaning or "NOT KNOWN") for word in met]
    _table([column.title(), "Rows", "Means"], rows)
    if words.unknown and (key := words.vocabulary.listed_under):
        tell()
        tell(f"List each that is not known under `{key}` in the client's file, as {words.vocabulary.choices}.")
    elif words.unknown:
        tell()
        tell(f"Add these lines to `{feed.name}`, each with {words.vocabulary.choices}.")
        tell("  values:")
        tell(f"    {column}:")
        for word in words.unknown[:MOST_LISTED]:
            tell(f"      {json.dumps(word.typed[:200], ensure_ascii=False)}: ...")


def _table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    tell()
    print_table(columns, rows[:MOST_LISTED], INDENT)
    if len(rows) > MOST_LISTED:
        tell(f"and {len(rows) - MOST_LISTED:,} more")


def _short(text: str, longest: int = LONGEST_TEXT) -> str:
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[: longest - 3]}..."
