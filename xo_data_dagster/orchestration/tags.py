"""The names and tags by which jobs, steps and runs are known."""

import dagster as dg

from xo_data_dagster.readers.source import Window

FIRST_DAY_TAG = "dagster/asset_partition_range_start"
LAST_DAY_TAG = "dagster/asset_partition_range_end"
BACKFILL_TAG = "dagster/backfill"
CLIENT_TAG = "xo-data/client"
ONLY_MISSING_TAG = "xo-data/only_missing"
# Reads no source, not even one that has never loaded.
FROM_LANDING_TAG = "xo-data/from_landing"
# Builds the user's own models on the published Gold, as does a run that selects nothing else.
CUSTOM_ONLY_TAG = "xo-data/custom_only"
# Why the watchdog ended a run.
ENDED_TAG = "xo-data/ended"
STEP_PREFIX = "refresh_"
REVIEW = "weekly_review"
TEAM_PAGES = "team_pages"


def job_name(code: str) -> str:
    return f"{code}_refresh"


def review_job_name(code: str) -> str:
    return f"{code}_review"


def window_tags(window: Window, only_missing: bool) -> dict[str, str]:
    days = {FIRST_DAY_TAG: str(window.first_day), LAST_DAY_TAG: str(window.last_day)}
    return days | ({ONLY_MISSING_TAG: "true"} if only_missing else {})


def owners_of(run: dg.DagsterRun) -> set[str]:
    """A run launched from a selection of assets has no client's tag, and may span several."""
    if CLIENT_TAG in run.tags:
        return {run.tags[CLIENT_TAG]}
    checked = {check.asset_key for check in run.asset_check_selection or ()}
    return {key.path[0] for key in {*(run.asset_selection or ()), *checked}}
