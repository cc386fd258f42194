"""Who did better or worse than others on the same work."""

from collections.abc import Iterator

from xo_data_dagster.review.figures import Figures
from xo_data_dagster.review.findings.finding import Finding, Tone, first_of, listed, plural

MOST_NAMED = 3
TONES: dict[str, Tone] = {"worse": "bad", "better": "good"}


def standing_out(figures: Figures) -> Iterator[Finding]:
    compared = [row for row in figures.comparisons if row.metric in figures.shown_metrics and row.verdict != "too_few"]
    for verdict, tone in TONES.items():
        # The clearest first. A flagged gap is never zero, while the gap to flag is where nobody else's records vary.
        flagged = sorted(
            (row for row in compared if row.verdict == verdict),
            key=lambda row: (row.gap_to_flag / abs(row.gap), -abs(row.gap)),
        )
        if not flagged:
            continue
        counts = {
            kind: len({row.subject_id for row in flagged if row.subject_kind == kind}) for kind in ("agent", "team")
        }
        who = listed(plural(count, kind) for kind, count in counts.items() if count)
        named = [
            f"{row.subject_name}{' (team)' * (row.subject_kind == 'team')}: "
            f"{figures.notation.name(row.metric)} {figures.units[row.metric].change(row.gap)}."
            for row in flagged
        ]
        yield Finding(tone, f"{who} did {verdict} than others on the same work", first_of(named, MOST_NAMED), "people")
    if compared and not any(row.verdict in TONES for row in compared):
        detail = "Among those with enough records, every gap is small or within chance."
        yield Finding("plain", "No agent or team stands out", detail, "people")
