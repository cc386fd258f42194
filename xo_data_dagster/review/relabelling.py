"""Puts every typed label of a review through the client's rule, before any finding or table is made of it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.gold import Row
from xo_data_dagster.review.labels import People

NAMES = ("line_of_business", "inbox_name", "topic_name", "parent_topic", "question")
# These reach the page's HTML, and a log's ids are made of its names.
IDS = {"inbox_id": "inbox_name", "topic_id": "topic_name"}


def relabelled(figures: Figures, people: People) -> Figures:
    name, channel = cache(people.label), cache(people.channel)
    rules = {"channel": channel} | dict.fromkeys(NAMES, name) | dict.fromkeys(IDS, _rule_for_ids(figures, people))

    def cleared(rows: Iterable[Row]) -> list[Row]:
        copies = [Row(**vars(row)) for row in rows]
        for row in copies:
            for column, rule in rules.items():
                if text := getattr(row, column, None):
                    setattr(row, column, rule(text))
        return copies

    scorecard, queues = cleared(figures.scorecard), figures.queues
    if queues:
        pictures = [replace(picture, channel=channel(picture.channel)) for picture in queues.pictures]
        queues = replace(queues, failures=cleared(queues.failures), backlog=cleared(queues.backlog), pictures=pictures)
    figures = replace(
        figures,
        scorecard=scorecard,
        queues=queues,
        targets=cleared(_targets_as_spelled(figures, people)),
        topics=cleared(figures.topics),
        changes=cleared(figures.changes),
        questions={subject: cleared(rows) for subject, rows in figures.questions.items()},
    )
    return replace(figures, label_notices=people.notices)


def _rule_for_ids(figures: Figures, people: People) -> Callable[[str], str]:
    """An id is hidden with its name. Ids are numbered apart, so that the labels that a reader sees have no gaps."""
    rows = map(vars, (*figures.topics, *figures.changes))
    pairs = {(row[key], row[name]) for row in rows for key, name in IDS.items() if row.get(key)}
    hidden = sorted({key for key, name in pairs if people.is_hidden(key) or people.is_hidden(name or "")})
    numbers = {key: f"(Other {number})" for number, key in enumerate(hidden, 1)}
    return lambda key: numbers.get(key, key)


def _targets_as_spelled(figures: Figures, people: People) -> list[Row]:
    """A target has its line in capitals. It must get the same number as that line's figures, or it would bind none."""
    hidden = sorted(filter(people.are_in, {row.line_of_business for row in figures.scorecard}))
    targets = []
    for target in figures.targets:
        lines = [line for line in hidden if line.upper() == (target.line_of_business or "").upper()]
        targets += [Row(**vars(target) | {"line_of_business": line}) for line in lines] or [target]
    return targets
