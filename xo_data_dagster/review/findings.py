"""The week in a few sentences, the most pressing first."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from xo_data_dagster.review.gold import ALL, UNTAGGED, Row
from xo_data_dagster.review.units import HOURS, SHARE
from xo_data_dagster.review.week import Week

Tone = Literal["good", "bad", "plain"]
MOST_NAMED = 3
# The part of a change that one effect must make up to be called its main cause.
MOSTLY = Decimal(2) / 3
LARGE_SHIFT = Decimal("0.1")


@dataclass(frozen=True)
class Finding:
    tone: Tone
    headline: str
    detail: str
    # The part of the page that has the evidence.
    section: str


def tone_of(metric: Row, change: Decimal) -> Tone:
    return "good" if (change < 0) == metric.is_lower_better else "bad"


def caveat(week: Week) -> str | None:
    """What a reader must know of missing data before trusting the rest."""
    return " ".join(filter(None, [week.fault_notice, _missing_days(week)])) or None


def _missing_days(week: Week) -> str | None:
    if not week.totals:
        return None
    if week.complete_days() < 7:
        return f"Data is complete for {week.complete_days()} of this week's 7 days, so these figures may change."
    if week.complete_days(weeks_back=1) < 7 and any(row.previous_value is not None for row in week.totals.values()):
        return f"Data is complete for {week.complete_days(1)} of the week before's 7 days, so changes may mislead."
    return None


def findings(week: Week) -> list[Finding]:
    return [*_changes(week), *_targets(week), *_people(week), *_steady(week), *_largest_topic(week), *_fixes(week)]


def _figures(week: Week) -> list[Row]:
    return [week.totals[metric] for metric in week.shown_metrics if metric in week.totals]


def _name(week: Week, row: Row) -> str:
    """As it is written within a sentence."""
    name = str(week.metrics[row.metric].metric_name)
    return name if name.isupper() else name[0].lower() + name[1:]


def _listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def _changes(week: Week) -> Iterator[Finding]:
    for row in _figures(week):
        if row.is_clear_change:
            unit, metric = week.units[row.metric], week.metrics[row.metric]
            verb = "rose" if row.value_change > 0 else "fell"
            headline = (
                f"{metric.metric_name} {verb} by {unit.amount(row.value_change)} to {unit.figure(row.metric_value)}"
            )
            section = "why" if week.movement(row.metric).parts else "scorecard"
            yield Finding(tone_of(metric, row.value_change), headline, _cause(week, row), section)


def _cause(week: Week, row: Row) -> str:
    unit, movement, change = week.units[row.metric], week.movement(row.metric), row.value_change
    if not movement.parts:
        return f"It was {unit.figure(row.previous_value)} the week before."
    for part in movement.parts:
        if part.topic_id == UNTAGGED and abs(part.share - part.previous_share) >= LARGE_SHIFT:
            shift = _shift(week, row, UNTAGGED, part.previous_share, part.share)
            return f"Tagging changed, so the split by topic may mislead: {shift}"
    mix, within = unit.change(movement.mix), unit.change(movement.within)
    top = max(movement.parts, key=lambda part: part.mix_effect * change)
    shift = _shift(week, row, top.topic_name, top.previous_share, top.share)
    if movement.mix / change >= MOSTLY:
        return f"Mostly topic mix ({mix}): {shift} Within topics: {within}."
    if movement.within / change < MOSTLY:
        return f"Partly within topics ({within}), and partly topic mix ({mix}): {shift}{_channel_shift(week, row)}"
    top = max(movement.parts, key=lambda part: part.within_effect * change)
    return (
        f"Mostly within topics ({within}), the largest part in {top.topic_name} ({unit.change(top.within_effect)}). "
        f"Topic mix: {mix}.{_channel_shift(week, row)}"
    )


def _channel_shift(week: Week, row: Row) -> str:
    """Work that moves to a slower channel looks like the same topics going slower."""
    before, now = week.channel_shares(row.metric, weeks_back=1), week.channel_shares(row.metric)
    gains = {channel: share - before.get(channel, 0) for channel, share in now.items()}
    if max(gains.values(), default=0) < LARGE_SHIFT:
        return ""
    channel = max(gains, key=gains.__getitem__)
    shift = _shift(week, row, channel, before.get(channel, Decimal()), now[channel])
    return f" A shift of channel counts as within topics: {shift}"


def _shift(week: Week, row: Row, name: str, before: Decimal, now: Decimal) -> str:
    return f"{name} went from {SHARE.figure(before)} to {SHARE.figure(now)} of {week.units[row.metric].records}."


def _steady(week: Week) -> Iterator[Finding]:
    if steady := [_name(week, row) for row in _figures(week) if row.is_clear_change is False]:
        detail = "Any difference from the week before is within chance."
        yield Finding("plain", f"No clear change in {_listed(steady)}", detail, "scorecard")


def _targets(week: Week) -> Iterator[Finding]:
    judged = [row for row in _figures(week) if row.target is not None]
    missed = [row for row in judged if not row.meets_target]
    if not judged:
        return
    against = [
        f"{week.metrics[row.metric].metric_name} {week.units[row.metric].figure(row.metric_value)} "
        f"against {week.units[row.metric].figure(row.target)}."
        for row in missed or judged
    ]
    headline = f"{'Off' if missed else 'On'} target for {_listed(_name(week, row) for row in missed or judged)}"
    yield Finding("bad" if missed else "good", headline, " ".join(against), "scorecard")


def _people(week: Week) -> Iterator[Finding]:
    compared = [row for row in week.comparisons if row.metric in week.shown_metrics and row.verdict != "too_few"]
    verdicts: dict[str, Tone] = {"worse": "bad", "better": "good"}
    for verdict, tone in verdicts.items():
        # The clearest first. A flagged gap is never zero, while the gap to flag is where nobody else's records vary.
        flagged = sorted(
            (row for row in compared if row.verdict == verdict),
            key=lambda row: (row.gap_to_flag / abs(row.gap), -abs(row.gap)),
        )
        if not flagged:
            continue
        counts = {
            kind: len({row.subject_id for row in flagged if row.subject_kind == kind}) for kind in ("agent", "team")
        }
        who = _listed(f"{count} {kind}{'s' * (count > 1)}" for kind, count in counts.items() if count)
        named = [
            f"{row.subject_name}{' (team)' * (row.subject_kind == 'team')}: "
            f"{_name(week, row)} {week.units[row.metric].change(row.gap)}."
            for row in flagged[:MOST_NAMED]
        ]
        rest = [f"And {len(flagged) - MOST_NAMED} more."] if len(flagged) > MOST_NAMED else []
        yield Finding(tone, f"{who} did {verdict} than others on the same work", " ".join(named + rest), "people")
    if compared and not any(row.verdict in verdicts for row in compared):
        detail = "Among those with enough records, every gap is small or within chance."
        yield Finding("plain", "No agent or team stands out", detail, "people")


def _largest_topic(week: Week) -> Iterator[Finding]:
    timed = [
        row
        for row in week.topics
        if (row.topic_level, row.channel, row.inbox_id, row.metric) == ("topic", ALL, ALL, week.work_time)
        and row.topic_id != UNTAGGED
    ]
    if timed:
        top = max(timed, key=lambda row: row.work_hours)
        each = week.units[top.metric].figure(top.metric_value)
        detail = f"{HOURS.figure(top.work_hours)} hours, at {each} a contact."
        yield Finding("plain", f"{top.topic_name} took the most time", detail, "topics")


def _fixes(week: Week) -> Iterator[Finding]:
    if count := len(week.fixes):
        left_out = sum(not row.is_counted for row in week.fixes)
        detail = f"Left out altogether: {left_out:,}. Counted despite the fault: {count - left_out:,}."
        yield Finding("plain", f"{count:,} source row{'s' * (count > 1)} to fix", detail, "fixes")
