"""Charts as inline SVG. Their text stays text, and they carry no style, which the page's policy would refuse."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from io import StringIO
from typing import Any
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import tone_of
from xo_data_dagster.review.reading import TREND_PERIODS

INK, MUTED, RULE, ACCENT = "#1c2430", "#5f6b7a", "#e4e7ec", "#2f5fa8"
TONES = {"good": "#1d7a55", "bad": "#b5432e"}
SETTINGS: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "axes.formatter.useoffset": False,
}


def trend_chart(figures: Figures, metric: str) -> Markup:
    """Each period's figure, its interval as a band and its target as dashes. An incomplete one's point is hollow."""
    rows = {row.period_start_date: row for row in figures.trend(metric)}
    periods = [period for period in figures.period.latest(TREND_PERIODS) if period.first_day >= min(rows)]
    shown = [rows.get(period.first_day) for period in periods]
    places, is_from_zero = range(len(periods)), not figures.notation.is_mean(metric)
    is_whole = figures.metrics[metric].metric_kind in ("count", "level")

    def series(column: str) -> list[float]:
        values = (getattr(row, column, None) for row in shown)
        return [float("nan") if value is None else float(value / figures.units[metric].size) for value in values]

    with _canvas(f"trend-{metric}", (3.1, 1.45), (0.15, 0.15, 0.8, 0.8)) as axes:
        if not figures.is_for_client:
            axes.fill_between(places, series("low_value"), series("high_value"), color=ACCENT, alpha=0.13, lw=0)
        axes.hlines(series("target"), [at - 0.5 for at in places], [at + 0.5 for at in places], MUTED, "dashed", lw=1)
        axes.plot(places, series("metric_value"), color=ACCENT, linewidth=1.6)
        faces = [ACCENT if row and row.is_complete else "white" for row in shown]
        axes.scatter(places, series("metric_value"), s=16, facecolors=faces, edgecolors=ACCENT, zorder=3)
        labelled = places[:: -(len(places) // 4 + 1)]
        axes.set_xticks(labelled, [periods[at].label for at in labelled])
        axes.set_xlim(-0.5, len(places) - 0.5)
        if is_from_zero:
            axes.set_ylim(0, max(1.15 * axes.get_ylim()[1], 1))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10], integer=is_whole))
        axes.grid(axis="y", color=RULE)
        return _svg(axes, f"{figures.metrics[metric].metric_name} by {figures.period.kind}")


def movement_chart(figures: Figures, metric: str) -> Markup:
    """A waterfall: the two effects end to end, and their sum."""
    movement, unit = figures.movement(metric), figures.units[metric]
    change = figures.totals[metric].value_change
    steps = [(Decimal(), movement.mix), (movement.mix, movement.within), (Decimal(), change)]
    with _canvas(f"movement-{metric}", (4.2, 1.6), (0.25, 0.03, 0.55, 0.94)) as axes:
        axes.barh(
            ["Topic mix", "Within topics", "Whole change"],
            [float(size) for _, size in steps],
            left=[float(start) for start, _ in steps],
            height=0.6,
            color=[*(TONES[tone_of(figures.metrics[metric], size)] for _, size in steps[:2]), INK],
        )
        for at, (_, size) in enumerate(steps):
            axes.text(1.02, at, unit.change(size), transform=axes.get_yaxis_transform(), va="center", color=INK)
        axes.axvline(0, color=MUTED, linewidth=0.8)
        axes.use_sticky_edges = False
        axes.invert_yaxis()
        axes.set_xticks([])
        return _svg(axes, f"{figures.metrics[metric].metric_name}: the change in topic mix and within topics")


@contextmanager
def _canvas(name: str, inches: tuple[float, float], place: tuple[float, float, float, float]) -> Iterator[Axes]:
    # The salt keeps ids apart on one page, and the same from one run to the next.
    with matplotlib.rc_context(SETTINGS | {"svg.hashsalt": name}):
        axes = Figure(figsize=inches).add_axes(place)
        axes.spines[:].set_visible(False)
        axes.tick_params(length=0)
        axes.set_axisbelow(True)
        yield axes


def _svg(axes: Axes, label: str) -> Markup:
    drawn = StringIO()
    assert isinstance(axes.figure, Figure)
    axes.figure.savefig(drawn, format="svg", transparent=True)
    root = ElementTree.fromstring(drawn.getvalue())
    for element in list(root.iter()):
        element.tag = element.tag.partition("}")[2]
        element[:] = [child for child in element if not child.tag.endswith(("}style", "}metadata"))]
        for declaration in filter(str.strip, element.attrib.pop("style", "").split(";")):
            name, _, value = declaration.partition(":")
            if name.strip() != "font-family":
                element.set(name.strip(), value.strip())
        element.attrib = {name.rpartition("}")[2]: value for name, value in element.attrib.items()}
        if element.tag == "g":
            element.attrib.pop("id", None)
    root.attrib = {"class": "chart", "viewBox": root.attrib["viewBox"], "role": "img", "aria-label": label}
    return Markup(ElementTree.tostring(root, encoding="unicode"))
