"""SQL for what Bronze says of a form's row. Each cell is given as SQL for its trimmed text."""

from collections.abc import Mapping, Sequence
from typing import Any

from xo_data_dagster.warehouse.sql import literal

# stg_sheets__answers takes them apart by these.
BETWEEN_QUESTIONS, BETWEEN_FIELDS = "\u241e", "\u241f"
# Anything longer is a remark, and no answer.
LONGEST_ANSWER = 80
NULL = "cast(null as varchar)"


def is_auto_fail(cells: Sequence[tuple[str, Sequence[str]]]) -> str:
    fails = [f"lower({cell}) = lower({literal(value)})" for cell, values in cells for value in values]
    return f"case when {' or '.join(fails)} then 'true' else 'false' end" if fails else NULL


def answers(cells: Sequence[tuple[str, Mapping[str, Any]]]) -> str:
    """Each row carries its own questions, since every tab and every archive may have others."""
    parts = []
    for cell, question in cells:
        header = question["column"].replace(BETWEEN_QUESTIONS, " ").replace(BETWEEN_FIELDS, " ")
        label = BETWEEN_FIELDS.join([BETWEEN_QUESTIONS + header, question["max"] or "", question["from"] or "", ""])
        parts += [
            literal(label),
            f"translate(left({cell}, {LONGEST_ANSWER}), '{BETWEEN_QUESTIONS}{BETWEEN_FIELDS}', '??')",
        ]
    return f"concat({', '.join(parts)})" if parts else NULL
