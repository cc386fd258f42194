"""The worksheets of figures: the scorecard, people, and what changed in closed months."""

from collections.abc import Sequence
from typing import Any

from xo_data_dagster.review.gold import ALL, UNASSIGNED, Row
from xo_data_dagster.review.workbook.figures import Figure, Scorecard, Side
from xo_data_dagster.review.workbook.formats import difference_cell, figure_cell, part_cells, target_cell, verdict_cell
from xo_data_dagster.review.workbook.sheet import Cell, Look, Sheet

PARTS = ("Numerator", "Denominator", "Figure", "Target", "Verdict")
SINCE = ("Since closing", *(f"{part} today" for part in PARTS), "Difference")
KINDS = ("client", "team", "agent")
MISSES = "A figure in bold red misses its target."
DETAIL = f"{MISSES} People in detail has the targets, and the sums behind each figure."


def scorecard_sheet(card: Scorecard) -> Sheet:
    figures = _of(card, "client")
    # With no glossary, each line would only repeat its channel.
    if {figure.line for figure in figures} <= {ALL, UNASSIGNED}:
        figures = [figure for figure in figures if figure.line == ALL]
    note = f"Each figure is its numerator over its denominator. Rows marked {ALL} are totals, so do not add rows up."
    labels = [[figure.channel, figure.line] for figure in figures]
    return _in_detail("Scorecard", note, card, figures, ["Channel", "Line of business"], labels)


def people_sheets(card: Scorecard) -> list[Sheet]:
    agents, teams = _of(card, "agent"), _of(card, "team")
    figures = [*agents, *teams]
    labels = [[figure.subject_kind.title(), *_person(card, figure)] for figure in figures]
    note = "Teams and agents are judged by the targets for the whole client."
    of_work = [figure for figure in agents if figure.metric.belongs_to != "agents"]
    transfers = "A transferred contact counts for each agent, so these can add up to more than the scorecard."
    return [
        _at_a_glance("Agents", [DETAIL, transfers], card, of_work),
        _at_a_glance("Teams", [DETAIL, "A team has the days on which its agents were in it."], card, teams),
        _in_detail("People in detail", note, card, figures, ["Of", "EID", "Name", "Team lead"], labels),
    ]


def hours_sheet(card: Scorecard) -> Sheet:
    figures = [figure for figure in (*_of(card, "client"), *_of(card, "agent")) if figure.metric.belongs_to == "agents"]
    return _at_a_glance("Hours", [f"Hours are decimal: 7.50 is seven and a half. {MISSES}"], card, figures)


def changes_sheet(figures: Sequence[Figure], is_for_client: bool) -> Sheet:
    people = [] if is_for_client else ["EID", "Name", "Team lead", "Team lead today"]
    rows = []
    for figure in sorted(figures, key=lambda figure: (-figure.month.toordinal(), _order(figure))):
        closed = figure.closed or Side()
        who = [*_names(figure), closed.team_lead, figure.today.team_lead] if people else []
        labels = [Cell(figure.month, "mmm yyyy"), *who, figure.channel, figure.line, figure.metric.metric_name]
        rows.append([*labels, *_parts(figure.metric, closed), *_since(figure)])
    headings = ["Month", *people, "Channel", "Line of business", "Metric", *PARTS, *SINCE]
    note = "What has changed in closed months: each figure as closed, and then as it is today."
    return Sheet("Earlier months", [note], headings, rows, 1)


def _in_detail(
    title: str, note: str, card: Scorecard, figures: list[Figure], headings: list[str], labels: list[list[Any]]
) -> Sheet:
    """A row for each figure."""
    has_since = card.is_closed_in_part or any(figure.has_changed for figure in figures)
    rows = [
        [
            *(
                Cell(label, look="total" if figure.is_overall else "plain")
                for label in (*named, figure.metric.metric_name)
            ),
            *_parts(figure.metric, card.shown(figure)),
            *(_since(figure) if has_since else ()),
        ]
        for named, figure in zip(labels, figures, strict=True)
    ]
    all_headings = [*headings, "Metric", *PARTS, *(SINCE if has_since else ())]
    return Sheet(title, [*_standing(card, has_since), note], all_headings, rows, len(headings) + 1)


def _at_a_glance(title: str, notes: list[str], card: Scorecard, figures: list[Figure]) -> Sheet:
    """A row for each subject and a column for each metric, with today's beside any that has moved."""
    subjects: dict[tuple[str, str], dict[str, Figure]] = {}
    for figure in figures:
        subjects.setdefault((figure.subject_kind, figure.subject_id), {})[figure.metric.metric] = figure
    metrics = {each.metric.metric: each.metric for each in sorted(figures, key=_place)}
    moved = {figure.metric.metric for figure in figures if card.shown(figure).value != figure.today.value}
    kinds = {kind for kind, _ in subjects}
    has_agents = "agent" in kinds
    headings = ["EID", "Name", "Team lead"] if has_agents else ["Team lead" if "team" in kinds else "Of"]
    for name, metric in metrics.items():
        headings += [metric.metric_name, *([f"{metric.metric_name} today"] if name in moved else [])]
    rows = []
    for (kind, _), own in subjects.items():
        look: Look = "total" if kind == "client" else "plain"
        eid, name_of, lead = _person(card, max(own.values(), key=lambda each: card.shown(each).value is not None))
        row = [Cell(label, look=look) for label in ([eid, name_of, lead] if has_agents else [name_of])]
        for name, metric in metrics.items():
            shown, today = (card.shown(own[name]), own[name].today) if name in own else (Side(), Side())
            row.append(figure_cell(metric, shown, "misses" if shown.meets_target is False else look))
            if name in moved:
                row.append(figure_cell(metric, today, look if shown.value == today.value else "changed"))
        rows.append(row)
    standing = _standing(card, bool(moved))
    return Sheet(title, [*standing, *notes], headings, rows, 2 if has_agents else 1)


def _of(card: Scorecard, kind: str) -> list[Figure]:
    return sorted((figure for figure in card.figures if figure.subject_kind == kind), key=_order)


def _order(figure: Figure) -> tuple[Any, ...]:
    subject = (KINDS.index(figure.subject_kind), figure.subject_name.casefold(), figure.subject_id)
    return *subject, figure.channel != ALL, figure.channel, figure.line != ALL, figure.line, _place(figure)


def _place(figure: Figure) -> tuple[int, str]:
    return figure.metric.display_order, figure.metric.metric


def _names(figure: Figure) -> tuple[str | None, str]:
    eid = figure.subject_id if figure.subject_kind == "agent" else None
    return eid, "Everyone" if figure.subject_kind == "client" else figure.subject_name


def _person(card: Scorecard, figure: Figure) -> tuple[str | None, str, str | None]:
    shown = card.shown(figure)
    return *_names(figure), (figure.today if shown.value is None or card.is_closed_in_part else shown).team_lead


def _parts(metric: Row, side: Side) -> list[Cell]:
    return [
        *part_cells(metric, side),
        figure_cell(metric, side),
        target_cell(metric, side),
        verdict_cell(metric, side),
    ]


def _since(figure: Figure) -> list[Cell]:
    return [_change(figure), *_parts(figure.metric, figure.today), difference_cell(figure)]


def _change(figure: Figure) -> Cell:
    closed, today = figure.closed, figure.today
    if closed is None or not figure.has_changed:
        return Cell(None if closed else "Not frozen")
    if (closed.value is None) != (today.value is None):
        return Cell("New" if closed.value is None else "Gone", look="changed")
    if closed.team_lead not in (None, today.team_lead):
        return Cell(f"Moved to {today.team_lead or UNASSIGNED}", look="changed")
    return Cell("Changed", look="changed")


def _standing(card: Scorecard, has_since: bool) -> list[str]:
    if not card.closed_at:
        return []
    if card.is_closed_in_part:
        return ["As closed, with today's figures beside. That closing froze no targets, verdicts, teams or lines."]
    since = (
        "Where a figure has changed since, today's is beside it." if has_since else "No figure here has changed since."
    )
    return [f"As closed. {since}"]
