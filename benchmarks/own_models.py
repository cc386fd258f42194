"""An edit to a user's own model, on a home that is already built."""

from benchmarks.history import CLIENT, History
from benchmarks.measure import Cost, cost_of, row

GOAL_SECONDS = 15
MODELS = {
    "long_calls": """
        select kpi_date, eid, count(*) as call_count from {{ ref('fct_work_sessions') }}
        where handle_time > %(seconds)s group by kpi_date, eid
    """,
    "long_calls_by_agent": "select eid, sum(call_count) as call_count from {{ ref('long_calls') }} group by eid",
    "untouched": "select count(*) as contact_count from {{ ref('fct_contacts') }}",
}


def edit(history: History) -> str:
    """A row of the table. The models are removed again, since other parts share the home."""
    first, edited = _build(history, MODELS, seconds=600), _build(history, MODELS, seconds=900)
    _build(history, {}, seconds=0)
    size = (history.root / "warehouse" / f"{CLIENT.upper()}_DB.duckdb").stat().st_size
    is_alone = "your models: long_calls, long_calls_by_agent\n" in edited.output and "Loaded" not in edited.output
    return row(
        f"`xo-data models` after an edit to a model, in a database of {size / 1e9:.1f} GB, against their first build",
        edited,
        first,
        edited.seconds / first.seconds,
        f"{GOAL_SECONDS} s, no load",
        edited.seconds < GOAL_SECONDS and is_alone,
    )


def _build(history: History, models: dict[str, str], seconds: int) -> Cost:
    folder = history.root / "models"
    folder.mkdir(exist_ok=True)
    for path in folder.iterdir():
        path.unlink()
    for name, sql in models.items():
        (folder / f"{name}.sql").write_text(sql % {"seconds": seconds}, encoding="utf-8")
    return cost_of(history.root, "xo-data", "models", "--client", CLIENT)
