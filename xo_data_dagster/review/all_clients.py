"""Every client on one page. Each is read through its own warehouse role, and they meet only in the file."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import XoDataError
from xo_data_dagster.review.document import document, save
from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.gold import ALL, UNASSIGNED, Row, of_one_publication, read, read_metrics
from xo_data_dagster.review.notation import Notation
from xo_data_dagster.review.period import Period, on_days
from xo_data_dagster.review.reading import read_scorecard
from xo_data_dagster.review.standing import complete_through
from xo_data_dagster.run.extract.faults import fault_notice
from xo_data_dagster.run.published import read_published
from xo_data_dagster.tenants.tenant import Tenant

TARGETS = "select metric, channel, line_of_business from intermediate.int_target_rows where exclusion_reason is null"


@dataclass(frozen=True)
class Glance:
    month: Figures
    # For the trends.
    weeks: Figures
    # The month's days that are over, from the client's start.
    days: Sequence[date]
    # By feed, of those days.
    lacking: dict[str, list[date]]
    # Each metric, channel and line that has a target of its own.
    targeted: set[tuple[str, str, str]]
    complete_through: date | None
    built_at: datetime
    fault_notice: str | None

    @property
    def complete_day_count(self) -> int:
        return len(set(self.days).difference(*self.lacking.values()))

    @property
    def shown(self) -> list[str]:
        """The review's tiles, and any other metric that has a target."""
        tiles = {name for subject in ("work", "queues", "agents") for name in self.month.tiles(subject)}
        totals = self.month.totals
        return [
            name for name in self.month.metrics if name in totals and (name in tiles or totals[name].target is not None)
        ]

    @property
    def headlines(self) -> list[str]:
        """Few enough for one row: those of agents' work, and any that has a target."""
        month = self.month
        return [name for name in self.shown if name in month.tiles("work") or month.totals[name].target is not None]

    @property
    def parts(self) -> list[Row]:
        """Channels and lines that miss a target, and each channel of a metric that has no one figure."""
        return [row for row in self.month.current if self._is_notable(row)]

    def _is_notable(self, row: Row) -> bool:
        if row.line_of_business == ALL:
            return row.channel != ALL and (row.meets_target is False or row.metric not in self.month.totals)
        has_own_target = (row.metric, row.channel, row.line_of_business.upper()) in self.targeted
        return row.meets_target is False and (
            has_own_target or (row.channel == ALL and row.line_of_business != UNASSIGNED)
        )


@dataclass(frozen=True)
class Entry:
    code: str
    name: str
    glance: Glance | None = None
    # Why there is none.
    fault: str | None = None


def write_all_clients(home: Home, out: Path, day: date | None = None) -> list[Entry]:
    """For the month of that day, or else of each client's own yesterday."""
    # matplotlib is slow to import.
    from xo_data_dagster.review.charts import trend_chart

    entries = [_entry(home, code, day) for code in sorted({*home.clients, *home.mistakes})]
    glances = [entry.glance for entry in entries if entry.glance]
    metrics = {name: metric for glance in glances for name, metric in glance.month.metrics.items()}
    page = document(
        "clients.html",
        Notation(metrics),
        datetime.now().astimezone(),
        entries=entries,
        months=list(dict.fromkeys(glance.month.period.title for glance in glances)),
        columns=[name for name in metrics if any(name in glance.headlines for glance in glances)],
        trend_chart=trend_chart,
    )
    save(page, out)
    return entries


def _entry(home: Home, code: str, day: date | None) -> Entry:
    name = home.clients[code].name if code in home.clients else code
    try:
        tenant = Tenant.of(home, code)
        return Entry(code, name, of_one_publication(tenant, lambda: _glance(tenant, day)))
    except (XoDataError, OSError) as error:
        return Entry(code, name, fault=str(error))


def _glance(tenant: Tenant, day: date | None) -> Glance:
    assert tenant.client is not None
    published = read_published(tenant, tenant.code)
    if published is None:
        raise XoDataError(f"It has not been built yet. `xo-data run --client {tenant.code}` builds it.")
    yesterday = tenant.today - timedelta(days=1)
    month, metrics = Period.holding("month", day or yesterday), read_metrics(tenant)
    last_day = min(month.last_day, yesterday)
    days = [each for each in month.window.days() if tenant.client.start_date <= each <= last_day]
    status = read(tenant, f"select * from gold.rpt_data_status where {on_days(month.window)}")
    complete = {(row.feed, row.kpi_date) for row in status if row.is_complete}
    # Gold has no row for a day after the last on which anything was read.
    feeds = sorted({row.feed for row in status}) or ["every source"]
    lacking = {feed: [each for each in days if (feed, each) not in complete] for feed in feeds}
    return Glance(
        month=read_scorecard(tenant, month, metrics),
        weeks=read_scorecard(tenant, Period.holding("week", last_day), metrics),
        days=days,
        lacking={feed: found for feed, found in lacking.items() if found},
        targeted={(row.metric, row.channel, row.line_of_business) for row in read(tenant, TARGETS)},
        complete_through=complete_through(tenant),
        built_at=published.built_at.replace(tzinfo=UTC).astimezone(ZoneInfo(tenant.timezone)),
        fault_notice=fault_notice(tenant),
    )
