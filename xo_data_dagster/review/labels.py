"""Keeps people out of the labels on the client's page and workbook. One that may name a person becomes a number."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import accumulate

from xo_data_dagster.review.gold import ALL, UNTAGGED, read
from xo_data_dagster.tenants.tenant import Tenant

# A closing keeps the names of its day, which the roster may since have lost.
NAMES = """
    select agent_full_name as name from intermediate.int_roster_rows
    union select team_lead from intermediate.int_roster_rows
    union select approver from gold.rpt_adjustments
    union select subject_name from gold.rpt_closed_scorecard where subject_kind <> 'client'
"""
IDS = """
    select eid as name from intermediate.int_roster_rows
    union select agent_id from intermediate.int_roster_rows
"""
# A target may be set for a channel that no record has yet.
CHANNELS = """
    select channel, false as is_ours from gold.dim_channel where is_shown_to_client
    union select channel, not is_clients_own from intermediate.int_channel_spellings
"""
BETWEEN_IDS = re.compile(r"[,;\r\n]")
MOST_WORDS_IN_A_NAME = 12
ADDRESS = re.compile(r"\w@\w[\w-]*\.\w")
# What a roster says where it names nobody.
NOBODY = {"", "all", "none", "n a", "na", "tbd", "tba"}


@dataclass(frozen=True)
class People:
    # Without their spaces, so that O'Brien is OBrien.
    names: frozenset[str]
    ids: frozenset[str]
    channels_shown: frozenset[str]
    # Labels that are ours, whatever a team is called.
    known: frozenset[str]
    # What stands for each label that is not named.
    stand_ins: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, tenant: Tenant) -> "People":
        names = {words_of(row.name or "") for row in read(tenant, NAMES)} - NOBODY
        ids = {words_of(each) for row in read(tenant, IDS) for each in BETWEEN_IDS.split(row.name or "")} - NOBODY
        channels = read(tenant, CHANNELS)
        # Zoe Quill is also Quill, Zoe.
        within = {"".join(words[at:] + words[:at]) for words in map(str.split, names) for at in range(len(words))}
        # An id of digits alone is looked for as a whole cell, or it would be found in "Tier 1".
        within |= {each.replace(" ", "") for each in ids if not each.isdigit()}
        known = frozenset([ALL, UNTAGGED, "Unknown", *(row.channel for row in channels if row.is_ours)])
        return cls(frozenset(within), frozenset(ids), frozenset(row.channel for row in channels), known)

    def are_in(self, text: str) -> bool:
        words = words_of(text).split()
        runs = (run for at in range(len(words)) for run in accumulate(words[at : at + MOST_WORDS_IN_A_NAME]))
        return bool(ADDRESS.search(text)) or " ".join(words) in self.ids or not self.names.isdisjoint(runs)

    def is_hidden(self, text: str) -> bool:
        return text not in self.known and self.are_in(text)

    def label(self, text: str) -> str:
        """The text, or a number in its place if it may name a person."""
        return self._stand_in(text) if self.is_hidden(text) else text

    def channel(self, text: str) -> str:
        """An unknown one that only a sheet has may be anyone's name, pasted into the wrong column."""
        return self.label(text) if text in self.known or text in self.channels_shown else self._stand_in(text)

    @property
    def notices(self) -> list[str]:
        """For the sender, who may want to rename what was hidden."""
        return [f"{text!r} may name a person, so it is shown as {label}." for text, label in self.stand_ins.items()]

    def _stand_in(self, text: str) -> str:
        return self.stand_ins.setdefault(text, f"(Other {len(self.stand_ins) + 1})")


def folded(text: str) -> str:
    """Without case, accents or extra spaces."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return " ".join(letters.casefold().split())


def words_of(text: str) -> str:
    """Folded, and without punctuation."""
    return " ".join(re.findall(r"[^\W_]+", folded(text)))
