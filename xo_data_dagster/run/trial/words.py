"""The words in a log's new files, such as its outcomes, and what each was taken to mean."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from xo_data_dagster.landing.batches import StagedPart
from xo_data_dagster.landing.part_files import read_rows
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.trial.database import Trial
from xo_data_dagster.tenants.readings import reading_as_landed
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.vendors.vendor import Vocabulary


@dataclass(frozen=True)
class Word:
    typed: str
    rows: int
    # None if it is not known.
    meaning: str | None


@dataclass(frozen=True)
class Words:
    vocabulary: Vocabulary
    # The commonest first.
    met: list[Word]

    @property
    def unknown(self) -> list[Word]:
        return [word for word in self.met if word.meaning is None]


def words_met(trial: Trial, tenant: Tenant, feed: Feed, files: Sequence[StagedPart]) -> list[Words]:
    """dbt sees a word only after `values` has replaced it, so the files' own are counted here."""
    vocabularies = tenant.vendor_of(feed)[0].vocabularies
    counts = {vocabulary.column: Counter[tuple[str, str]]() for vocabulary in vocabularies}
    for staged, part in files:
        reading = reading_as_landed(part)
        for number, cells in read_rows(staged.path):
            for name in filter(reading.has, counts) if reading.counts(number, cells) else ():
                value = reading.value(name, cells)
                counts[name][reading.typed(name, cells) if name in reading.places else value, value] += 1
    return [
        Words(vocabulary, _explained(trial, feed, vocabulary, counts[vocabulary.column]))
        for vocabulary in vocabularies
        if counts[vocabulary.column]
    ]


def _explained(trial: Trial, feed: Feed, vocabulary: Vocabulary, counts: Counter[tuple[str, str]]) -> list[Word]:
    rows = [row for row in trial.read(vocabulary.query) if row["feed"] == feed.name]
    meanings = {(row["word"] or "").casefold(): row["meaning"] for row in rows}
    # dbt says nothing of a word that only replaced versions have, nor of a blank that it fills in.
    return [
        Word(typed, count, meanings.get(value.casefold(), value.lower() or "the default"))
        for (typed, value), count in counts.most_common()
    ]
