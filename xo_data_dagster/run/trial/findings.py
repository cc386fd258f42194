"""Reads from a trial how many of a feed's rows would count, and whether that is cause for worry."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from xo_data_dagster.landing.manifest import Part
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.load.bronze_plan import PlannedBatch
from xo_data_dagster.run.trial.causes import first_cause
from xo_data_dagster.run.trial.database import Trial
from xo_data_dagster.run.trial.unusable import FAULTY, SET_ASIDE
from xo_data_dagster.run.trial.words import Words
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.sheets.feeds import ROSTER
from xo_data_dagster.warehouse.interface import Record
from xo_data_dagster.warehouse.sql import literal

# Where a whole file is left out for these, the roster or the mapping is likely to be wrong.
WITHOUT_OUR_AGENT = {"not_on_roster", "no_agent"}
AGENT_ADVICE = "Check the column that names the agent, and the roster's rows for this client, with their dates."
# Where nothing counts, what to check for each reason that a setting can cause.
ADVICE = {
    "filtered": "Rows are left out by `where` or `skip_rows`: check those against the file.",
    "ignored": "Rows have the outcome `ignored`: check `values` and `constants`.",
    # With neither an agent nor an outcome mapped, every row is unanswered.
    **dict.fromkeys([*WITHOUT_OUR_AGENT, "unanswered"], AGENT_ADVICE),
}
LISTED = """
    select
        source_file,
        reason,
        is_counted,
        split_part(unreadable_values, ' ', 1) as faulty_column,
        count(*) as row_count,
        min(source_row) as first_row,
        arg_min(unreadable_values, source_row) as fault
    from {fct_excluded_records}
    where feed = %s
    group by all
    order by source_file, first_row
"""
STEPS = "select step, row_count from {int_reconciliation_steps} where feed = %s"
REUSED_IDS = """
    select contact_id, version_count - 1 as lost_count from {%s}
    where feed = %s and has_several_starts
    order by lost_count desc, contact_id
"""
STRANGERS = """
    select agent_as_typed as agent_id, count(*) as row_count from {int_unmatched_rows}
    where feed = %s
    group by agent_id
    order by row_count desc, agent_id
"""


class Health(IntEnum):
    OK = 0
    WARN = 1
    FAIL = 2


@dataclass(frozen=True)
class Tally:
    """What would become of a log's new rows."""

    counted: int
    # Rows by reason, and by agent, the commonest first.
    left_out: list[tuple[str, int]]
    strangers: list[tuple[str, int]]
    words: Sequence[Words]


@dataclass(frozen=True)
class Finding:
    health: Health
    summary: str
    # For each column with values that cannot be read: in how many rows, and the first of them.
    faults: list[tuple[int, str]] = field(default_factory=list)
    tally: Tally | None = None


def judge_feed(
    trial: Trial, tenant: Tenant, feed: Feed, batches: Sequence[PlannedBatch], words: Sequence[Words]
) -> Finding:
    parts = _latest_parts(batches)
    rows = sum(map(_rows, parts.values()))
    summary = f"{rows:,} rows" + ("" if feed.is_snapshot else f" in {len(parts):,} new file{'s' * (len(parts) != 1)}")
    if not rows:
        return Finding(Health.OK, summary)
    listed = [row for row in trial.read(LISTED % literal(feed.name)) if row["source_file"] in parts]
    faults, tally = _faults(feed, parts, listed), _tally(trial, feed, words) if feed.is_log else None
    if tally:
        summary += f"; {tally.counted:,} would count"
    elif left_out := _left_out(listed):
        counts = (f"{reason} {count:,}{_first_place(listed, reason)}" for reason, count in left_out.most_common())
        summary += f"; left out: {', '.join(counts)}"

    # A sheet nearly always has a few slips of the hand, which each run's checks report.
    is_doubtful = (faults and not feed.is_snapshot) or any(each.unknown for each in words)
    finding = Finding(Health.WARN if is_doubtful else Health.OK, summary, faults, tally)
    if not (tally.counted if tally else rows - _left_out(listed).total()):
        met = [reason for reason, _ in (tally.left_out if tally else _left_out(listed).most_common())]
        if advice := dict.fromkeys(ADVICE[reason] for reason in met if reason in ADVICE):
            finding = Finding(Health.WARN, f"{summary}. {' '.join(advice)}", faults, tally)
    for part in parts.values():
        own = [row for row in listed if row["source_file"] == part.source]
        reasons = _left_out(own)
        if reasons.total() < _rows(part):
            continue
        if cause := _unusable(feed, part, own):
            return Finding(Health.FAIL, cause, faults, tally)
        if reasons.keys() & WITHOUT_OUR_AGENT and (tally is None or tally.counted):
            told = f"{summary}. No row of {part.source} would count. {AGENT_ADVICE}"
            finding = Finding(Health.WARN, told, faults, tally)
    if "contact_id" in feed.key and feed.is_log and (reused := _reused_ids(trial, tenant, feed)):
        return Finding(Health.WARN, f"{finding.summary.rstrip('.')}. {reused}", faults, tally)
    return finding


def judge_roster(trial: Trial, code: str, batches: Sequence[PlannedBatch]) -> Finding:
    """One client's share of it."""
    parts = _latest_parts(batches)
    if trial.read("select 1 from {int_roster_rows} where exclusion_reason is null limit 1"):
        return Finding(Health.OK, "")
    listed = trial.read(LISTED % literal(ROSTER.name))
    for part in parts.values():
        if cause := _unusable(ROSTER, part, [row for row in listed if row["source_file"] == part.source]):
            return Finding(Health.FAIL, f"For {code}: {cause}")
    return Finding(Health.WARN, f"No row applies to {code}, so none of its work would count. Check the Client column.")


def _latest_parts(batches: Sequence[PlannedBatch]) -> dict[str, Part]:
    return {part.source: part for batch in batches[-1:] for part in batch.manifest.parts}


def _rows(part: Part) -> int:
    return part.rows + part.kept_rows


def _left_out(listed: Sequence[Record]) -> Counter[str]:
    reasons = Counter[str]()
    for row in listed:
        if not row["is_counted"]:
            reasons[row["reason"]] += row["row_count"]
    return reasons


def _first_place(listed: Sequence[Record], reason: str) -> str:
    """Nobody need look for a row that was only set aside."""
    if reason in SET_ASIDE:
        return ""
    first = next(row for row in listed if row["reason"] == reason and not row["is_counted"])
    return f" (the first is row {first['first_row']} of {first['source_file']})"


def _unusable(feed: Feed, part: Part, listed: Sequence[Record]) -> str | None:
    """For a file none of whose rows counts."""
    faulty = [row for row in listed if row["reason"] in FAULTY and row["fault"]]
    if faulty and _left_out(listed).keys() <= {*FAULTY, *SET_ASIDE}:
        return f"{first_cause(feed, part, faulty[0]['first_row'], faulty[0]['fault'])} No row is usable."
    return None


def _reused_ids(trial: Trial, tenant: Tenant, feed: Feed) -> str | None:
    reused = trial.read(REUSED_IDS % (tenant.vendor_of(feed)[0].judging_model(feed), literal(feed.name)))
    if not reused:
        return None
    return (
        f"Rows with another's id and agent, but their own time: {sum(row['lost_count'] for row in reused):,}, "
        f'such as "{reused[0]["contact_id"][:40]}". They would be dropped as older versions. If they are other '
        "contacts, give `contact_id` a header that tells them apart, or several, as in [Call ID, Date]."
    )


def _faults(feed: Feed, parts: dict[str, Part], listed: Sequence[Record]) -> list[tuple[int, str]]:
    counts, firsts = Counter[str](), dict[str, str]()
    for row in listed:
        if column := row["faulty_column"]:
            counts[column] += row["row_count"]
            firsts.setdefault(column, first_cause(feed, parts[row["source_file"]], row["first_row"], row["fault"]))
    return [(count, firsts[column]) for column, count in counts.most_common()]


def _tally(trial: Trial, feed: Feed, words: Sequence[Words]) -> Tally:
    steps = {row["step"]: row["row_count"] for row in trial.read(STEPS % literal(feed.name))}
    left_out = Counter({step: -count for step, count in steps.items() if count < 0})
    strangers = [(row["agent_id"], row["row_count"]) for row in trial.read(STRANGERS % literal(feed.name))]
    return Tally(steps["in_gold"], left_out.most_common(), strangers, words)
