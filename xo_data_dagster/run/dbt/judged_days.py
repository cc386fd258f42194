"""Which checks look at some days only, and those days in words."""

from functools import cache

from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.extract.days import spans_of
from xo_data_dagster.warehouse.interface import Workspace

MODEL = "int_judged_days"
MOST_NAMED = 5


@cache
def judges_days(unique_id: str) -> bool:
    node = manifest()["nodes"].get(unique_id)
    return node is not None and (node["name"] == MODEL or any(map(judges_days, node["depends_on"]["nodes"])))


def judged_days(workspace: Workspace) -> str:
    spans = spans_of([day for (day,) in workspace.query(f"select kpi_date from intermediate.{MODEL}").rows])
    named = [str(span if span.first_day < span.last_day else span.first_day) for span in spans[:MOST_NAMED]]
    earlier = sum(len(span.days()) for span in spans[MOST_NAMED:])
    return (", ".join(reversed(named)) or "none") + (f" and {earlier:,} earlier" if earlier else "")
