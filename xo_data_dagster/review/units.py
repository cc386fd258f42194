"""How each metric's figures are written."""

from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from xo_data_dagster.review.gold import Row

MINUS = "\N{MINUS SIGN}"
# Enough for a millionth of a second, written in hours.
MOST_EXTRA_PLACES = 11


@dataclass(frozen=True)
class Unit:
    places: int
    records: str
    suffix: str = ""
    change_suffix: str = ""
    # Gold's units in one of these.
    size: Decimal = Decimal(1)

    def number(self, value: Decimal | int, extra_places: int = 0) -> str:
        rounded = (Decimal(value) / self.size).quantize(Decimal(10) ** -(self.places + extra_places), ROUND_HALF_UP)
        return f"{MINUS if rounded < 0 else ''}{abs(rounded):,f}"

    def figure(self, value: Decimal, extra_places: int = 0) -> str:
        return self.number(value, extra_places) + self.suffix

    def apart(self, first: Decimal, second: Decimal) -> tuple[str, str]:
        """Two figures, with as many more places as it takes to see that they differ."""
        pairs = [(self.figure(first, extra), self.figure(second, extra)) for extra in range(MOST_EXTRA_PLACES)]
        return next((pair for pair in pairs if pair[0] != pair[1]), pairs[0])

    def counted(self, count: Decimal | int, is_brief: bool = False) -> str:
        """As in "3 timed contacts", or briefly "3 contacts"."""
        noun = next((word for word in self.records.split() if word.endswith("s")), self.records)
        records = noun if is_brief else self.records
        return f"{shared_count(count)} {records.replace(noun, noun.removesuffix('s')) if count == 1 else records}"

    def amount(self, change: Decimal) -> str:
        return self.number(abs(change)) + self.change_suffix

    def signed(self, change: Decimal, extra_places: int = 0) -> str:
        text = self.number(change, extra_places)
        return ("+" if change > 0 and text.strip("0.") else "") + text

    def change(self, change: Decimal) -> str:
        return self.signed(change) + self.change_suffix


# By dim_metric's unit: what follows a figure, what follows a change, and the size.
WRITTEN = {
    "number": ("", "", Decimal(1)),
    "seconds": (" s", " s", Decimal(1)),
    "minutes": (" min", " min", Decimal(60)),
    "hours": (" h", " h", Decimal(1)),
    "percent": ("%", " pts", Decimal("0.01")),
}
SHARE = Unit(1, "records", *WRITTEN["percent"])
HOURS = Unit(1, "hours")
COUNT = Unit(0, "records")
SECONDS = Unit(0, "records", *WRITTEN["seconds"])
SHORTEST_IN_MINUTES, SHORTEST_IN_HOURS = 180, 3 * 3600


def shared_count(count: Decimal | int) -> str:
    """Records that are shared among topics come in fractions."""
    return HOURS.number(count).removesuffix(".0")


def plain(score: Decimal) -> str:
    return f"{round(score, 2).normalize():f}"


def age(seconds: Decimal) -> str:
    size, name = (86400, "days") if seconds >= 2 * 86400 else (3600, "h") if seconds >= 3600 else (60, "min")
    return f"{HOURS.number(seconds / size)} {name}"


def unit_of(metric: Row, typical: Decimal | None = None) -> Unit:
    """A wait is in seconds on the phone, and in minutes or hours for an email."""
    if metric.unit == "minutes" and typical is not None and typical < SHORTEST_IN_MINUTES:
        return Unit(0, metric.record_noun, *WRITTEN["seconds"])
    if metric.unit == "minutes" and typical is not None and typical >= SHORTEST_IN_HOURS:
        return Unit(1, metric.record_noun, " h", " h", Decimal(3600))
    return Unit(int(metric.places), metric.record_noun, *WRITTEN[metric.unit])
