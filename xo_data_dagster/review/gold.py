"""Reads rows from a client's Gold, by column name."""

from collections.abc import Callable, Hashable, Iterable
from decimal import ROUND_HALF_UP, Decimal
from types import SimpleNamespace
from typing import TypeVar

from xo_data_dagster.errors import WarehouseError
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant

Row = SimpleNamespace
ByMetric = dict[str, Row]
Key = TypeVar("Key", bound=Hashable)
Result = TypeVar("Result")
# Gold's labels for every channel, inbox or line of business, for no topic, and for no team or inbox.
ALL = "(All)"
UNTAGGED = "(Untagged)"
UNASSIGNED = "(None)"
PRECISION = Decimal("0.000001")


def read(tenant: Tenant, sql: str) -> list[Row]:
    try:
        return [Row(**record) for record in tenant.warehouse.query(tenant.code, sql).records()]
    except WarehouseError as error:
        published = read_published(tenant, tenant.code)
        if published and published.code_version != code_version():
            raise WarehouseError(
                f"{tenant.warehouse.address(tenant.code)} was built by an earlier release. Run the client, or "
                f"`xo-data rebuild --client {tenant.code}`, and try again."
            ) from error
        raise


def read_metrics(tenant: Tenant) -> ByMetric:
    return {row.metric: row for row in read(tenant, "select * from gold.dim_metric order by display_order")}


def of_one_publication(tenant: Tenant, reading: Callable[[], Result]) -> Result:
    """A run may publish between two queries, and a page's parts must agree with each other."""
    while True:
        with tenant.warehouse.snapshot():
            before = read_published(tenant, tenant.code)
            result = reading()
        if read_published(tenant, tenant.code) == before:
            return result


def grouped(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    groups: dict[Key, list[Row]] = {}
    for row in rows:
        groups.setdefault(key(row), []).append(row)
    return groups


def by_metric(rows: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, ByMetric]:
    """Gold has a row for each metric, where a table on the page has a column."""
    return {name: {row.metric: row for row in group} for name, group in grouped(rows, key).items()}


def mean(total: Decimal, count: Decimal | int) -> Decimal:
    """Rounded as Gold rounds it."""
    return (Decimal(total) / count).quantize(PRECISION, ROUND_HALF_UP)


def with_value(sums: Row, metrics: ByMetric) -> Row:
    """Gives a row of a metric's record_count, total and divisor the metric_value that the scorecard would."""
    metric = metrics[sums.metric]
    dividend, divisor = {
        "count": (sums.total, 1),
        "level": (sums.total, 1),
        "sum": (sums.total, metric.unit_size),
        "ratio": (sums.total and sums.total * metric.unit_size, sums.divisor),
    }.get(metric.metric_kind, (sums.total, sums.record_count))
    sums.metric_value = mean(dividend, divisor) if dividend is not None and divisor else None
    return sums


def in_role(metrics: ByMetric, role: str) -> str:
    """The metric that has this part on a page. No page knows a metric by its name."""
    return next(name for name, metric in metrics.items() if metric.page_role == role)
