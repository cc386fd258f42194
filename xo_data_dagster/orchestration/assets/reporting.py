"""Which of a refresh's events Dagster is given, and in what form.

Whatever was selected is reported. So is the rest of a build, since every model is built whichever were selected. With
nothing to build, so is any table that an earlier run left red.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import dagster as dg
from dagster._core.definitions.asset_checks.asset_check_evaluation import AssetCheckEvaluationTargetMaterializationData

from xo_data_dagster.orchestration.assets.evaluations import evaluations
from xo_data_dagster.orchestration.assets.events import DATA_VERSION_TAG, materializations, unreached_day
from xo_data_dagster.orchestration.assets.specs import SOURCE_IS_ACTIVE, Specs
from xo_data_dagster.orchestration.tags import BACKFILL_TAG, job_name
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.check_outcome import IS_SAID_ONCE
from xo_data_dagster.run.outcome import Outcome

TO_COME = [dg.DagsterRunStatus(status) for status in ("QUEUED", "STARTING", "STARTED")]
Event = dg.MaterializeResult[None] | dg.AssetCheckResult | dg.AssetMaterialization | dg.AssetCheckEvaluation


@dataclass
class Reporting:
    context: dg.AssetExecutionContext
    specs: Specs
    asked: Window | None

    @property
    def recounted(self) -> set[str]:
        """What must be counted or checked in the published database, if nothing is built."""
        specs, checked = self.specs, {key.asset_key for key in self._checks}
        return {
            *(name for name, key in specs.model_keys.items() if key in self._assets),
            *(name for name, key in specs.check_keys.items() if key in self._checks),
            *(feed.table for feed, key in specs.bronze_keys.items() if key in checked),
        }

    def events(self, outcome: Outcome) -> Iterator[Event]:
        is_idle = outcome.is_unchanged
        read = {self.specs.bronze_keys[feed] for feed in outcome.read}
        for materialization in materializations(self.specs, self.asked, outcome):
            if not is_idle or materialization.asset_key in self._assets or materialization.asset_key in read:
                yield from self._materialized(materialization)
        yield from self._unreached_days(outcome)
        # Every run brings all of the user's own up to date, so it tells of them all.
        for materialization in self.specs.custom.materializations(outcome.custom, DATA_VERSION_TAG):
            yield from self._materialized(materialization)
        yield from self._checked(outcome, read)

    def _checked(self, outcome: Outcome, read: set[dg.AssetKey]) -> Iterator[Event]:
        """Dagster shows a check's last entry, and makes a run's own entries as soon as that run is launched."""
        context, awaited = self.context, self._planned_by_other_runs()
        covered = self._covered_by_other_runs() - awaited
        ours = (each for each in evaluations(self.specs, outcome) if self._is_told(each, outcome, read))
        for evaluation in (*ours, *self.specs.custom.evaluations(outcome.custom)):
            key = evaluation.asset_check_key
            if key in context.selected_asset_check_keys:
                yield _as_result(evaluation)
                if key in covered:
                    context.instance.report_runless_asset_event(self._aimed(evaluation))
            # An entry made now would hide the later result of the run that is waiting.
            elif not (key in awaited and outcome.is_published and IS_SAID_ONCE not in evaluation.metadata):
                yield self._aimed(evaluation) if BACKFILL_TAG in context.run.tags else evaluation

    def _is_told(self, evaluation: dg.AssetCheckEvaluation, outcome: Outcome, read: set[dg.AssetKey]) -> bool:
        if evaluation.asset_check_key in self.context.selected_asset_check_keys:
            return True
        if evaluation.check_name == SOURCE_IS_ACTIVE:
            return evaluation.asset_key in read
        return not outcome.is_unchanged or evaluation.asset_check_key in self._checks

    def _aimed(self, evaluation: dg.AssetCheckEvaluation) -> dg.AssetCheckEvaluation:
        """Dagster pairs a check by time with a table that was not materialized in the same run, as in a backfill."""
        targets = [
            AssetCheckEvaluationTargetMaterializationData(
                storage_id=latest.storage_id, run_id=latest.run_id, timestamp=latest.timestamp
            )
            for latest in self.context.instance.fetch_materializations(evaluation.asset_key, limit=1).records
        ]
        return dg.AssetCheckEvaluation(
            evaluation.asset_key,
            evaluation.check_name,
            evaluation.passed,
            evaluation.metadata,
            next(iter(targets), None),
            evaluation.severity,
            evaluation.description,
        )

    def _materialized(self, event: dg.AssetMaterialization) -> Iterator[Event]:
        context, key = self.context, event.asset_key
        is_selected = key in context.selected_asset_keys
        if is_selected and key not in self.specs.partitioned_keys:
            version = dg.DataVersion((event.tags or {})[DATA_VERSION_TAG])
            yield dg.MaterializeResult(asset_key=key, metadata=event.metadata, data_version=version)
        elif BACKFILL_TAG in context.run.tags and not (is_selected and event.partition in self._asked_days):
            # The backfill would take it for done, though the roster or a sheet above it may have its turn to come.
            context.instance.report_runless_asset_event(event)
        else:
            # A result would stand for every day of the run.
            yield event

    def _planned_by_other_runs(self) -> set[dg.AssetCheckKey]:
        planned, checks = set[dg.AssetCheckKey](), [*self.specs.checks, *self.specs.custom.checks]
        for run in self.context.instance.get_runs(dg.RunsFilter(statuses=TO_COME)):
            if run.run_id == self.context.run.run_id:
                continue
            if run.asset_check_selection is not None:
                planned |= run.asset_check_selection
            elif run.asset_selection:
                planned |= {check.key for check in checks if check.asset_key in run.asset_selection}
            elif run.job_name == job_name(self.specs.tenant.code):
                planned |= {check.key for check in checks}
        return planned

    def _covered_by_other_runs(self) -> set[dg.AssetCheckKey]:
        """Selected checks that have a later entry than this run's, as from a run that was reporting at its launch."""
        selected = list(self.context.selected_asset_check_keys)
        latest = self.context.instance.event_log_storage.get_latest_asset_check_execution_by_key(selected)
        return {key for key, entry in latest.items() if entry.run_id != self.context.run.run_id}

    def _unreached_days(self, outcome: Outcome) -> Iterator[dg.AssetMaterialization]:
        """They stay missing, but for a backfill of assets, which would then fail them and every table below."""
        context, tenant = self.context, self.specs.tenant
        is_of_assets = BACKFILL_TAG in context.run.tags and context.run.job_name != job_name(tenant.code)
        for feed in (feed for feed in outcome.holdings if feed in outcome.read and feed.time_anchor):
            key, holding = self.specs.bronze_keys[feed], outcome.holdings[feed]
            if unknown := sorted(self._asked_days - set(map(str, holding.days))):
                # A vendor is asked again only for the days that are missing.
                is_marked = is_of_assets and not tenant.sources[feed].lag
                context.log.warning(
                    f"{feed.name}: its files do not reach {len(unknown):,} of the days asked for, "
                    f"between {unknown[0]} and {unknown[-1]}. "
                    + ("Those are materialized with no rows." if is_marked else "Those are not materialized.")
                )
                yield from (unreached_day(key, holding, day) for day in unknown if is_marked)

    @cached_property
    def _asked_days(self) -> set[str]:
        return set(map(str, self.asked.days())) if self.asked else set()

    @cached_property
    def _assets(self) -> set[dg.AssetKey]:
        return {*self.context.selected_asset_keys, *self._left_behind}

    @cached_property
    def _checks(self) -> set[dg.AssetCheckKey]:
        behind = {check.key for check in self.specs.checks if check.asset_key in self._left_behind}
        return {*self.context.selected_asset_check_keys, *behind}

    @cached_property
    def _left_behind(self) -> set[dg.AssetKey]:
        """Tables that were not selected, and that the last run to plan them did not materialize."""
        unselected = self.specs.table_keys - set(self.context.selected_asset_keys)
        entries = [record.asset_entry for record in self.context.instance.get_asset_records(list(unselected))]
        return unselected - {
            entry.asset_key
            for entry in entries
            if entry.last_materialization and entry.last_materialization.run_id == (entry.last_run_id or "")
        }


def _as_result(evaluation: dg.AssetCheckEvaluation) -> dg.AssetCheckResult:
    return dg.AssetCheckResult(
        asset_key=evaluation.asset_key,
        check_name=evaluation.check_name,
        passed=evaluation.passed,
        severity=evaluation.severity,
        description=evaluation.description,
        metadata=evaluation.metadata,
    )
