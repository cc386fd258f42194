"""Puts a client's workbook together from one publication of Gold."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.landing.decisions import ReportedPeriod
from xo_data_dagster.review.gold import of_one_publication, read_metrics
from xo_data_dagster.review.labels import People
from xo_data_dagster.review.workbook.figures import Figure, read_earlier_changes, read_scorecard
from xo_data_dagster.review.workbook.own import STALE, own_sheet
from xo_data_dagster.review.workbook.people import require_absent, without_people
from xo_data_dagster.review.workbook.records import adjustments_sheet, daily_hours_sheet, left_out_sheets
from xo_data_dagster.review.workbook.scorecards import changes_sheet, hours_sheet, people_sheets, scorecard_sheet
from xo_data_dagster.review.workbook.sheet import Sheet
from xo_data_dagster.review.workbook.span import Span
from xo_data_dagster.review.workbook.summary import definitions_sheet, read_doubts, summary_sheet
from xo_data_dagster.review.workbook.xlsx import write_xlsx
from xo_data_dagster.run.custom.worksheets import worksheets
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant

NOT_FROZEN = "As it is today: closing a month does not freeze this sheet."


@dataclass(frozen=True)
class Request:
    span: Span
    is_for_client: bool = False
    # The titles of the user's own worksheets that the client may read.
    included: Collection[str] = ()


def write_workbook(tenant: Tenant, request: Request, path: Path) -> list[str]:
    """Returns what its sender should know."""
    assert tenant.client is not None
    _require_built(tenant)
    sheets, notices = of_one_publication(tenant, lambda: _read(tenant, request))
    write_xlsx(sheets, f"{tenant.client.name}, {request.span.title}", path)
    return notices


def _require_built(tenant: Tenant) -> None:
    remedy = f"Run `xo-data run --client {tenant.code}` first."
    if not (published := read_published(tenant, tenant.code)):
        raise XoDataError(f"{tenant.code} has no figures yet. {remedy}")
    for act in (decision.act for decision in tenant.decisions.all()[published.decision_count :]):
        if isinstance(act, ReportedPeriod) and act.kind == "close":
            raise XoDataError(f"{act.first_day:%Y-%m} was closed after {tenant.code} was last built. {remedy}")


def _read(tenant: Tenant, request: Request) -> tuple[list[Sheet], list[str]]:
    span, metrics = request.span, read_metrics(tenant)
    people = People.of(tenant) if request.is_for_client else None
    own, about_own = _own_sheets(tenant, request, people)
    card = read_scorecard(tenant, span, metrics)
    if not card.figures:
        raise XoDataError(f"{tenant.code} has no figure for {span.title}. Check the dates, or run the client first.")
    changes = read_earlier_changes(tenant, span, metrics)
    if people:
        figures, changes = (
            without_people(people, map(Figure.as_told_to_client, each)) for each in (card.figures, changes)
        )
        card = replace(card, figures=figures)

    def as_today(*sheets: Sheet) -> list[Sheet]:
        return [replace(sheet, notes=[NOT_FROZEN, *sheet.notes]) if card.closed_at else sheet for sheet in sheets]

    doubts = read_doubts(tenant, span)
    scorecard = scorecard_sheet(card)
    ours = [
        summary_sheet(tenant, span, card, changes, doubts),
        replace(scorecard, notes=[*scorecard.notes, *doubts]),
        hours_sheet(card),
        *as_today(daily_hours_sheet(tenant, span)),
        *people_sheets(card),
        *as_today(adjustments_sheet(tenant, span, request.is_for_client)),
        *as_today(*left_out_sheets(tenant, span, request.is_for_client)),
        changes_sheet(changes, request.is_for_client),
        definitions_sheet([*card.figures, *changes]),
    ]
    about_labels = people.notices if people else []
    return [*(sheet for sheet in ours if sheet.rows), *as_today(*own)], [*doubts, *about_labels, *about_own]


def _own_sheets(tenant: Tenant, request: Request, people: People | None) -> tuple[list[Sheet], list[str]]:
    """A model can hold anything, so the client gets only those that were asked for by name."""
    models = worksheets(tenant)
    if unknown := sorted(set(request.included) - {model.title for model in models}):
        known = ", ".join(model.title for model in models) or "none"
        raise XoDataError(f'No model of {tenant.code} has the worksheet "{unknown[0]}". Its worksheets: {known}.')
    sheets, notices = [], []
    for model in models:
        if people and model.title not in request.included:
            notices.append(f'Your worksheet "{model.title}" is left out. If the client may read it, use --include.')
            continue
        sheets.append(own_sheet(tenant, request.span, model))
        if people:
            require_absent(people, sheets[-1])
        if model.is_stale:
            notices.append(f"{model.title}: {STALE}")
    return sheets, notices
