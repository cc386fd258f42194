"""Keeps people out of the client's workbook."""

from collections.abc import Iterable
from dataclasses import replace
from numbers import Number

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.labels import People, words_of
from xo_data_dagster.review.workbook.figures import Figure
from xo_data_dagster.review.workbook.sheet import Sheet


def without_people(people: People, figures: Iterable[Figure]) -> list[Figure]:
    """The client's own figures. A channel or line that may be someone's name keeps its row, under a number."""
    own = sorted((figure for figure in figures if figure.subject_kind == "client"), key=lambda figure: figure.key)
    return [replace(figure, channel=people.channel(figure.channel), line=people.label(figure.line)) for figure in own]


def require_absent(people: People, sheet: Sheet) -> None:
    """Of a user's worksheet. A number can be an EID too, so a column that is headed as one is refused."""
    texts = {str(cell.value) for row in sheet.rows for cell in row if not isinstance(cell.value, Number | None)}
    found = [text for text in (sheet.title, *sheet.headings, *sorted(texts)) if people.are_in(text)]
    found += [heading for heading in sheet.headings if "eid" in words_of(heading).split()]
    if found:
        raise XoDataError(
            f'The worksheet "{sheet.title}" names a person, with {found[0][:80]!r}. Nothing was written. '
            "Take that out of the model, or export without its --include."
        )
