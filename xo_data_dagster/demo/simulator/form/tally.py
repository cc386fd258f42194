"""The right answers for a form, tallied from its evaluations and never from its file."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction

from xo_data_dagster.demo.simulator.form.disputes import Dispute
from xo_data_dagster.demo.simulator.form.evaluations import FINAL, Submission
from xo_data_dagster.demo.simulator.truth import SHEET_GRACE_DAYS


@dataclass(frozen=True)
class FormTruth:
    # Scores from 0 to 100, by day and EID.
    scores: dict[tuple[date, str], list[Fraction]] = field(default_factory=lambda: defaultdict(list))
    # Answers from 0 to 1, by day, EID and question.
    answers: dict[tuple[date, str, str], list[Fraction]] = field(default_factory=lambda: defaultdict(list))
    auto_failed_ids: set[str] = field(default_factory=set)
    rows_left_out: Counter[str] = field(default_factory=Counter)

    def add(self, submissions: list[Submission], upheld: Dispute | None) -> None:
        *earlier, record = submissions
        self.rows_left_out.update("superseded" for _ in earlier)
        day, agent = record.at.date(), (upheld and upheld.new_agent) or record.audit.agent
        eid = agent.eid_on(day, SHEET_GRACE_DAYS)
        if record.status != FINAL:
            self.rows_left_out["filtered"] += 1
        elif eid is None:
            self.rows_left_out["not_on_roster"] += 1
        elif upheld and upheld.action == "exclude":
            self.rows_left_out["adjusted"] += 1
        else:
            is_failed = record.is_auto_fail and not (upheld and upheld.action == "rescore")
            self.scores[day, eid].append(Fraction(0) if is_failed else 100 * record.share)
            self.auto_failed_ids.update([record.id] * is_failed)
            for question, answer in record.answers.items():
                if answer is not None:
                    self.answers[day, eid, question].append(answer)
