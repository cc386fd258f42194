"""Keeps people out of the text that the client's form cannot do without."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from numbers import Number

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.gold import ALL, read
from xo_data_dagster.review.workbook.figures import Figure
from xo_data_dagster.review.workbook.sheet import Sheet
from xo_data_dagster.tenants.tenant import Tenant

# A closing keeps the names of its day, which the roster may since have lost.
NAMES = """
    select agent_full_name as name from intermediate.int_agent_descriptions
    union select team_lead from intermediate.int_agent_descriptions
    union select approver from gold.rpt_adjustments
    union select subject_name from gold.rpt_closed_scorecard where subject_kind <> 'client'
"""
IDS = """
    select eid as name from intermediate.int_agent_descriptions
    union select agent_id from intermediate.int_agent_descriptions
"""
ADDRESS = re.compile(r"\w@\w[\w-]*\.\w")
# What a roster says where it names nobody.
NOBODY = {"", "all", "none", "n a", "na", "tbd", "tba"}


@dataclass(frozen=True)
class People:
    names: frozenset[str]
    ids: frozenset[str]
    channels_shown: frozenset[str]
    # Labels that are ours, whatever a team is called.
    known: frozenset[str]
    # What stands for each channel or line that is not named.
    stand_ins: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, tenant: Tenant) -> "People":
        names, ids = ({_words(row.name or "") for row in read(tenant, sql)} - NOBODY for sql in (NAMES, IDS))
        channels = read(tenant, "select channel, is_known from gold.dim_channel where is_shown_to_client")
        # An id of digits alone is looked for as a whole cell, or it would be found in "Tier 1".
        within = names | {each for each in ids if not each.isdigit()}
        known = frozenset([ALL, *(row.channel for row in channels if row.is_known)])
        return cls(frozenset(within), frozenset(ids), frozenset(row.channel for row in channels), known)

    def are_in(self, text: str) -> bool:
        words = _words(text)
        return (
            bool(ADDRESS.search(text)) or words in self.ids or any(f" {name} " in f" {words} " for name in self.names)
        )

    def left_out_of(self, figures: Iterable[Figure]) -> list[Figure]:
        """The client's own figures. A channel or line that may be someone's name keeps its row, under a number."""
        own = sorted((figure for figure in figures if figure.subject_kind == "client"), key=lambda figure: figure.key)
        return [
            replace(
                figure,
                channel=self._label(figure.channel, is_safe=figure.channel in self.channels_shown),
                line=self._label(figure.line, is_safe=True),
            )
            for figure in own
        ]

    def require_absent(self, sheet: Sheet) -> None:
        """Of a user's worksheet. A number can be an EID too, so a column that is headed as one is refused."""
        texts = {str(cell.value) for row in sheet.rows for cell in row if not isinstance(cell.value, Number | None)}
        found = [text for text in (sheet.title, *sheet.headings, *sorted(texts)) if self.are_in(text)]
        found += [heading for heading in sheet.headings if "eid" in _words(heading).split()]
        if found:
            raise XoDataError(
                f'The worksheet "{sheet.title}" names a person, with {found[0][:80]!r}. Nothing was written. '
                "Take that out of the model, or export without its --include."
            )

    def _label(self, text: str, is_safe: bool) -> str:
        if text in self.known or (is_safe and not self.are_in(text)):
            return text
        return self.stand_ins.setdefault(text, f"(Other {len(self.stand_ins) + 1})")


def _words(text: str) -> str:
    """Without case, accents or punctuation."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", letters.casefold()))
