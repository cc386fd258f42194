"""Words alerts for Slack. Everything that came from outside is escaped, so that it can neither link nor notify."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from xo_data_dagster.alerts.state import Alert

# Slack splits a message past about 4,000 characters.
LONGEST_MESSAGE = 3500
MOST_SEPARATE_MESSAGES = 3
MOST_NEW_FAULTS = 5
LONGEST_FAULT = 100


@dataclass(frozen=True)
class Voice:
    label: str
    ui_url: str
    mention: str | None


def messages(alerts: Sequence[Alert], voice: Voice) -> Iterator[tuple[str, list[Alert]]]:
    """Each message for one client, errors first, with the alerts that it tells of. A crowd is told as a list."""
    for _, grouped in groupby(sorted(alerts, key=_kind), key=_kind):
        group = list(grouped)
        if len(group) <= MOST_SEPARATE_MESSAGES:
            yield from ((_single(alert, voice), [alert]) for alert in group)
        else:
            yield from _lists(group, voice)


def escape(text: str, limit: int) -> str:
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return escaped if len(escaped) <= limit else re.sub("&[a-z]*$", "", escaped[: limit - 1]) + "…"


def _kind(alert: Alert) -> str:
    return "recovered" if alert.recovered_at and alert.is_announced else alert.problem.level


def _headline(alert: Alert, voice: Voice, title: str) -> str:
    is_urgent = _kind(alert) == "error" and not alert.recovered_at
    mention = ""
    if is_urgent and voice.mention:
        mention = f" <!subteam^{voice.mention}>" if voice.mention.startswith("S") else f" <@{voice.mention}>"
    prefix = {"recovered": "Recovered: ", "warning": "Warning: ", "error": ""}[_kind(alert)]
    return escape(f"[{voice.label}] {alert.problem.owner}: {prefix}{title}", 300) + mention


def _link(alert: Alert, voice: Voice) -> str:
    page = f"/runs/{alert.recovered_by}" if _kind(alert) == "recovered" and alert.recovered_by else alert.problem.link
    return f"<{voice.ui_url}{page}|Open in Dagster>"


def _news(alert: Alert) -> str:
    """The cause names the worst cases, which are often those that were already said."""
    faults = [" ".join(fault.replace("`", "'").split()) for fault in sorted(alert.new_faults)]
    named = ", ".join(f"`{escape(fault, LONGEST_FAULT)}`" for fault in faults[:MOST_NEW_FAULTS])
    others = f" and {len(faults) - MOST_NEW_FAULTS:,} more" if faults[MOST_NEW_FAULTS:] else ""
    return f"\nNew since the last alert: {named}{others}." if faults else ""


def _history(alert: Alert) -> str:
    times = "once" if alert.count == 1 else f"{alert.count:,} times"
    return f"Seen {times} since {alert.opened_at:%Y-%m-%d %H:%M} UTC."


def _single(alert: Alert, voice: Voice) -> str:
    problem = alert.problem
    headline = _headline(alert, voice, problem.title)
    if _kind(alert) == "recovered":
        scope = (
            " It passes on the days just loaded; older rows may still be at fault."
            if problem.level == "warning"
            else ""
        )
        return f"{headline}\n{_history(alert)}{scope}  {_link(alert, voice)}"
    history = f"\n{_history(alert)}" if alert.count > 1 else ""
    next_step = "nothing; it has since recovered." if alert.recovered_at else problem.next_step
    return (
        f"{headline}{_news(alert)}\nCause: {escape(problem.detail, 1800)}{history}\n"
        f"Effect: {escape(problem.effect, 400)}\nNext: {escape(next_step, 400)}  {_link(alert, voice)}"
    )


def _lists(alerts: list[Alert], voice: Voice) -> Iterator[tuple[str, list[Alert]]]:
    pages: list[tuple[list[str], list[Alert]]] = [([], [])]
    for alert in alerts:
        problem = alert.problem
        detail = "" if alert.recovered_at else f": {escape(problem.detail.partition(chr(10))[0], 700)}"
        line = f"• {escape(problem.title, 150)}{detail}  {_link(alert, voice)}"
        if not alert.recovered_at:
            line += _news(alert).replace("\n", "\n   ")
            # Failed blocking checks all have the same effect and next step, which are said once.
            advice = f"\n   Effect: {escape(problem.effect, 200)} Next: {escape(problem.next_step, 200)}"
            line += "" if any(said.endswith(advice) for said in pages[-1][0]) else advice
        if sum(map(len, pages[-1][0])) + len(line) > LONGEST_MESSAGE - 500:
            pages.append(([], []))
        pages[-1][0].append(line)
        pages[-1][1].append(alert)
    for number, (lines, told) in enumerate(pages):
        title = f"{len(alerts)} problems" + (", continued" if number else "")
        # Whoever is on call is woken once.
        headline = _headline(told[0], Voice(voice.label, voice.ui_url, None) if number else voice, title)
        yield "\n".join([headline, *lines]), told
