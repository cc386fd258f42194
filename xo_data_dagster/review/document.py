"""A template as one HTML file that needs nothing else. Every page comes through here."""

import json
from base64 import b64encode
from collections.abc import Callable
from datetime import datetime
from functools import cache
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review import units
from xo_data_dagster.review.findings.finding import listed, plural, tone_of
from xo_data_dagster.review.gold import ALL, UNASSIGNED, in_role
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.period import runs_of_days, short_day

STYLES = ("base.css", "tables.css", "sections.css", "phone.css", "print.css", "picture.css", "teams.css")


def document(template: str, notation: Notation, written_at: datetime, **context: Any) -> str:
    """For a template that extends base.html. It imports cells.html and agents.html `with context`."""
    # On a phone a table's rows become cards, in which each figure needs its column's name.
    labels = (
        f'td[data-metric="{name}"] {{ --label: {json.dumps(metric.metric_name, ensure_ascii=False)}; }}'
        for name, metric in notation.metrics.items()
    )
    style, script = "\n".join([*map(_source, STYLES), *labels]), _source("page.js")
    return (
        _environment()
        .get_template(template)
        .render(
            style=Markup(style),
            script=Markup(script),
            policy=f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
            "img-src data:; base-uri 'none'; form-action 'none'",
            notation=notation,
            metrics=notation.metrics,
            written_at=written_at,
            **context,
        )
    )


def save(page: str, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        cause = f"{error.filename} is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise XoDataError(f"{path} cannot be written ({cause}). --out names another file.") from error


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source), autoescape=True, undefined=StrictUndefined, trim_blocks=True, auto_reload=False
    )
    environment.globals.update(
        COUNT=units.COUNT, SHARE=units.SHARE, HOURS=units.HOURS, SECONDS=units.SECONDS, ALL=ALL, UNASSIGNED=UNASSIGNED
    )
    environment.globals.update(tone_of=tone_of, plural=plural, in_role=in_role)
    environment.filters.update(day=short_day, runs=runs_of_days, listed=listed, shared_count=units.shared_count)
    environment.filters.update(age=units.age, plain=units.plain)
    environment.filters.update({column: _of_metric(column) for column in ("metric_name", "record_noun")})
    return environment


def _of_metric(column: str) -> Callable[[Context, str], str]:
    return pass_context(lambda context, metric: getattr(context["metrics"][metric], column))


def _source(name: str) -> str:
    """Without its indentation, which a page of many rows would repeat for each."""
    text = (files("xo_data_dagster.review") / "templates" / name).read_text("utf-8")
    return "\n".join(map(str.lstrip, text.splitlines()))


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
