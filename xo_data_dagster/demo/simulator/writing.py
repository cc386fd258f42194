"""Files that are the same bytes on any machine."""

import csv
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TextIO


def create(path: Path) -> TextIO:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.open("w", encoding="utf-8", newline="")


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    with create(path) as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)


def write_json(path: Path, value: object) -> None:
    with create(path) as file:
        file.write(json.dumps(value, ensure_ascii=False, indent=2) + "\n")
