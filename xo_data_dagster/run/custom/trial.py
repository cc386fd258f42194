"""For `xo-data doctor`: whether a client's tables can be read, and its models parsed. Nothing lands or is built."""

from collections.abc import Callable, Iterator
from functools import partial

from xo_data_dagster.errors import ConfigError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.run.custom.files import MODELS, has_models
from xo_data_dagster.run.custom.graph import parse
from xo_data_dagster.run.extract.one_feed import rehearse
from xo_data_dagster.tenants.tenant import Tenant


def custom_trials(tenant: Tenant) -> Iterator[tuple[str, Callable[[], str]]]:
    """Each says what it found, or raises."""
    yield from ((feed.name, partial(_try_table, tenant, feed)) for feed in tenant.tables)
    if has_models(tenant.home, tenant.code):
        yield MODELS, partial(_try_models, tenant)


def _try_table(tenant: Tenant, feed: Feed) -> str:
    return f"{rehearse(tenant.reading_tables, feed, None):,} rows"


def _try_models(tenant: Tenant) -> str:
    graph, _ = parse(tenant)
    if graph.errors:
        raise ConfigError("\n".join(graph.errors))
    tests = sum(node.is_test for node in graph.nodes.values())
    return " ".join([f"they parse. Models: {len(graph.nodes) - tests:,}. Tests: {tests:,}.", *graph.warnings])
