"""Reading figures off a page in a browser."""

import re
from contextlib import contextmanager
from decimal import ROUND_HALF_UP, Decimal

NUMBER = re.compile("[+\N{MINUS SIGN}]?[0-9][0-9,]*(?:[.][0-9]+)?")
PERCENTAGES = ("fcr", "satisfied", "service_level", "abandon_rate", "occupancy", "auto_fail_rate")
WAITS = ("first_response", "speed_of_answer")
CELLS = """cells => cells.map(cell => {
    const found = {text: cell.textContent};
    for (let around = cell; around; around = around.parentElement)
        for (const [name, value] of Object.entries(around.dataset)) found[name] ??= value;
    return {...found, label: cell.closest("tr")?.cells[0].textContent};
})"""


@contextmanager
def opened(browser, path):
    """Fails its test on any console message, error, dialog or request."""
    with browser.new_context(offline=True) as context:
        page, events = context.new_page(), []
        for event in ("console", "pageerror", "dialog", "request"):
            page.on(event, lambda happened: events.append(getattr(happened, "url", happened)))
        page.goto(path.as_uri())
        yield page
    assert events == [path.as_uri()]


def cells(page, selector):
    """Each one's text, its row's heading, and the data attributes on it and around it."""
    found = page.eval_on_selector_all(selector, CELLS)
    assert found
    return found


def numbers(text):
    return [Decimal(re.sub("[,+]", "", number).replace("\N{MINUS SIGN}", "-")) for number in NUMBER.findall(text)]


def assert_shows(text, *values):
    """The text's numbers are these values, each rounded to the places shown."""
    shown = numbers(text)
    assert shown == [Decimal(value).quantize(like, ROUND_HALF_UP) for value, like in zip(values, shown, strict=True)]


def scaled(row, *columns):
    """The values that the row has, in the page's units."""
    scale = 100 if row.metric in PERCENTAGES else 1
    if row.metric in WAITS:
        scale = 1 / Decimal(1 if row.metric_value < 180 else 60 if row.metric_value < 10800 else 3600)
    values = (getattr(row, column) for column in columns)
    return [value * scale for value in values if value is not None]


def estimate(row):
    counted = [] if row.low_value is None else [row.record_count]
    return [*scaled(row, "metric_value", "low_value", "high_value"), *counted]
