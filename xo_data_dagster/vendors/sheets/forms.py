"""`auto_fail` and `questions` of a QA sheet."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from xo_data_dagster.readers.settings_file import Settings, mistake
from xo_data_dagster.readers.settings_values import OneOrMore
from xo_data_dagster.vendors.sheets.scales import Dated, check_days, dated_to_store


class AutoFail(Settings):
    column: str = Field(description="Auto-fail?")
    values: OneOrMore[str] = Field(description="[Yes]")


class _Question(Dated):
    column: str = Field(description="Tone")
    max: Decimal | None = Field(default=None, gt=0, le=1000)


def _spelt_out(given: Any) -> Any:
    return {"column": given} if isinstance(given, str) else given


Question = Annotated[_Question, BeforeValidator(_spelt_out)]


def check_questions(questions: Sequence[Question], key: str) -> None:
    """A question may be listed again, with another maximum from some day on."""
    spellings: dict[str, str] = {}
    for question in questions:
        if spellings.setdefault(" ".join(question.column.lower().split()), question.column) != question.column:
            raise mistake(key, f'spells "{question.column}" in two ways. Keep one.')
    for column, entries in entries_by_question(questions).items():
        check_days(entries, key, f'entries for "{column}"')


def entries_by_question(questions: Sequence[Question]) -> dict[str, list[Question]]:
    return {question.column: [each for each in questions if each.column == question.column] for question in questions}


def questions_to_store(questions: Sequence[Question]) -> list[dict[str, Any]]:
    entries = entries_by_question(questions)
    return [dated_to_store(question, entries[question.column]) for question in questions]
