"""Brings a database up to date with its landing: load, build, check, publish, all under its lock."""

import json
from collections.abc import Callable, Collection, Mapping
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, date, datetime
from functools import partial

from pydantic import TypeAdapter

from xo_data_dagster.errors import HeldBackError
from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.check_outcome import CheckOutcome
from xo_data_dagster.run.dbt.build import Build, build, build_ahead
from xo_data_dagster.run.dbt.node_code import silver_code
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.dbt.scope import Inputs
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster.run.holds import Hold, note_hold, standing_hold
from xo_data_dagster.run.load import control
from xo_data_dagster.run.load.loading import FeedLoad, Plan, load, plan_load
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.publish import journal, losses, recount
from xo_data_dagster.run.publish.holdings import holdings
from xo_data_dagster.run.publish.journal import LastPublication
from xo_data_dagster.run.published import SILVER_FORMAT, Ledger, Published, read_ledger, read_published, require_landed
from xo_data_dagster.run.request import Request
from xo_data_dagster.run.second_look import SecondLook
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE, Workspace, database_name

WARNINGS = TypeAdapter(list[CheckOutcome])


@dataclass
class Publication:
    tenant: Tenant
    request: Request
    outcome: Outcome
    on_progress: Callable[[str], None]
    # Those that the run found missing from the ledger, or read otherwise than it says.
    _new_batches: set[tuple[str, int]] = field(default_factory=set)

    def bring_up_to_date(self, deferred: Mapping[Feed, Collection[int]], look: SecondLook) -> None:
        """`deferred` grows if the second look meets a fault."""
        tenant = self.tenant
        with tenant.lock(lambda: self.on_progress(f"Waiting for another run on {database_name(tenant.code)}")):
            finish_erasures(tenant)
            with tenant.warehouse.snapshot():
                published = None if self.request.rebuild == "discard" else read_published(tenant, tenant.code)
                ledger = read_ledger(tenant) if published else {}
            if published:
                require_landed(tenant, published, ledger)
                journal.record(tenant, published)
            tenant.land_settings()
            core = read_published(tenant, CORE) if tenant.client else None

            def plan_without(held: Mapping[Feed, Collection[int]]) -> Plan:
                plan = plan_load(tenant, published, ledger, {**deferred, **held}, core.inputs if core else "")
                self._note_new_batches(plan, ledger)
                return replace(plan, absorbed={}) if self.request.rebuild else plan

            plan = plan_without({})
            if self._is_published(plan, published) and look.take(partial(tenant.warehouse.query, tenant.code)):
                plan = plan_without({})
            if hold := self._publish(plan, published, core, look, partial(plan_without, {})):
                # A loss is the sheets' own if it goes away without their latest snapshots.
                sheets = losses.suspected_snapshots(tenant, plan, LastPublication.of(plan, published), hold.losses)
                plan_again = partial(plan_without, sheets)
                is_theirs = sheets and not self._publish(plan_again(), published, core, look, plan_again)
                hold = replace(hold, sheets=[feed.name for feed in sheets] if is_theirs else [])
                self._report(hold)
            if hold or self.outcome.is_published:
                note_hold(tenant, hold)

    def _is_published(self, plan: Plan, published: Published | None) -> bool:
        return published is not None and published.inputs == plan.inputs and not self.request.rebuild

    def _note_new_batches(self, plan: Plan, ledger: Ledger) -> None:
        """A rebuild loads the others again, but they are no news."""
        self._new_batches |= {
            batch.place
            for batches in plan.batches.values()
            for batch in batches
            if batch.place not in ledger or ledger[batch.place].reading != batch.entry.reading
        }

    def _publish(
        self,
        plan: Plan,
        published: Published | None,
        core: Published | None,
        look: SecondLook,
        plan_again: Callable[[], Plan],
    ) -> Hold | None:
        """Returns the loss, if that is why nothing was published."""
        tenant, outcome = self.tenant, self.outcome
        if published and self._is_published(plan, published):
            with tenant.warehouse.snapshot():
                self._leave(plan, published)
            return None
        if (standing := standing_hold(tenant)) and standing.inputs == self._hold_inputs(plan, published):
            return standing
        outcome.waiting = self._waits(plan, published, core)
        if outcome.waiting:
            return None
        if published and not plan.absorbed:
            self.on_progress("Silver is rebuilt from landing")
        before = replace(outcome)
        with tenant.warehouse.workspace(tenant.code, self.request.run_id) as workspace:
            self._load(workspace, plan)
            if look.sql and not outcome.errors:
                self._tell_of_run(workspace, plan, published, core)
                if build_ahead(tenant, workspace, _inputs(plan, core), look.sql) and look.take(workspace.query):
                    earlier, plan = plan, plan_again()
                    plan = plan if (is_again := plan.extends(earlier)) else replace(plan, absorbed={})
                    self._load(workspace, plan, is_again)
            built = None if outcome.errors else self._build(workspace, plan, published, core)
        if isinstance(built, Hold):
            outcome.loads, outcome.build = before.loads, before.build
            return built
        if built:
            assert outcome.build is not None
            outcome.published, outcome.models, outcome.is_unchanged = built, outcome.build.models, False
            with tenant.warehouse.snapshot():
                journal.record(tenant, built)
                outcome.holdings = holdings(tenant, plan, self._new_batches)
            self.on_progress(f"Published {database_name(tenant.code)}")
        return None

    def _hold_inputs(self, plan: Plan, published: Published | None) -> str:
        return f"{plan.inputs} {published and published.inputs} {len(self.tenant.decisions.all())}"

    def _report(self, hold: Hold) -> None:
        code = self.tenant.code
        if not hold.sheets:
            self.outcome.errors.append(
                f"{code}: {hold} Publishing is held back until that is mended. If the loss is meant, run "
                f"`xo-data accept --client {code}`."
            )
        self.outcome.held = [feed for feed in self.tenant.feeds if feed.name in hold.sheets]
        for feed in self.outcome.held:
            self.on_progress(f"Held {feed.name} back")
            # Like any fault of a source, it fails the runs that read that source.
            if feed in (self.request.feeds or ()):
                self.outcome.faults.setdefault(feed, HeldBackError({feed.name: hold.of_sheet(feed.name)}))

    def _leave(self, plan: Plan, published: Published) -> None:
        tenant, outcome = self.tenant, self.outcome
        self.on_progress(f"Nothing new has landed, so {database_name(tenant.code)} stays as it is")
        outcome.loads, outcome.models, checks = recount.recount(tenant, self.request.recounted)
        outcome.build = Build([], [*checks, *WARNINGS.validate_json(published.warnings)], [])
        outcome.published, outcome.holdings, outcome.is_unchanged = published, holdings(tenant, plan, ()), True
        self._require_all_rows(outcome.loads)

    def _waits(self, plan: Plan, published: Published | None, core: Published | None) -> list[str]:
        tenant, waits = self.tenant, []
        unloaded = [
            feed.name for feed in tenant.sources if not (plan.batches[feed] or tenant.decisions.withdrawn(feed.name))
        ]
        if unloaded and not published:
            waits.append(f"{tenant.code}: the first Gold waits until each feed has loaded once: {', '.join(unloaded)}.")
        if tenant.client and not core:
            waits.append(f"{tenant.code}: Gold needs the roster, which has not loaded yet.")
        return waits

    def _build(
        self, workspace: Workspace, plan: Plan, published: Published | None, core: Published | None
    ) -> Published | Hold | None:
        tenant, outcome = self.tenant, self.outcome
        now, versions, judged = self._tell_of_run(workspace, plan, published, core)
        last_warnings = WARNINGS.validate_json(published.warnings) if published and plan.absorbed else []
        with losses.beside_last_publication(workspace, bool(published)) if tenant.client else nullcontext():
            built = outcome.build = build(tenant, workspace, _inputs(plan, core), last_warnings, self.on_progress)
        outcome.errors += built.errors
        if built.errors or built.failed_blocking_checks:
            return None
        if tenant.client and (lost := losses.held_losses(workspace)):
            return Hold(self._hold_inputs(plan, published), lost, losses.news(workspace), [])
        last_entry = f"select coalesce(max(publication), 0) from {journal.REPORTED}"
        record = Published(
            code_version=code_version(),
            silver_format=SILVER_FORMAT,
            silver_code=silver_code(),
            inputs=plan.inputs,
            built_at=now,
            decision_count=len(tenant.decisions.all()),
            publication=int(workspace.query(last_entry).rows[0][0]) if tenant.client else 0,
            basis=json.dumps(versions),
            judged_days=json.dumps([str(judged.first_day), str(judged.last_day)]),
            warnings=WARNINGS.dump_json([check for check in built.checks if not check.is_blocking]).decode(),
        )
        counted = recount.counted_table(built, outcome.loads)
        control.write(workspace, {recount.TABLE: counted, "build": control.one_row(**asdict(record))})
        workspace.publish(built.views)
        return record

    def _tell_of_run(
        self, workspace: Workspace, plan: Plan, published: Published | None, core: Published | None
    ) -> tuple[datetime, journal.InputVersions, Window]:
        """Writes the control tables that describe this publication."""
        tenant = self.tenant
        now, versions = control.in_utc(datetime.now(UTC)), journal.input_versions(tenant, plan, core)
        judged = self._judged_days(published)
        if tenant.client:
            run = control.one_row(**asdict(judged), today=tenant.today)
            last = LastPublication.of(plan, published)
            told = journal.tables(tenant, plan, last, versions, now) | losses.tables(tenant, plan, last, versions)
            control.write(workspace, {"run": run, **told})
        return now, versions, judged

    def _load(self, workspace: Workspace, plan: Plan, is_again: bool = False) -> None:
        loads = self.outcome.loads = load(self.tenant, workspace, plan, self._new_batches, is_again)
        rows = sum(counts.loaded_rows for counts in loads.values())
        self.on_progress(f"Loaded {database_name(self.tenant.code)}'s Bronze: {rows:,} rows")
        self._require_all_rows(loads)

    def _require_all_rows(self, loads: Mapping[Feed, FeedLoad]) -> None:
        self.outcome.errors += [
            f"{self.tenant.code}, {feed.name}: Bronze has {counts.loaded_rows:,} rows where landing's manifests say "
            f"{counts.landed_rows:,}. Restore this feed's batches from a backup."
            for feed, counts in loads.items()
            if counts.loaded_rows != counts.landed_rows
        ]

    def _judged_days(self, published: Published | None) -> Window:
        """Besides those with new rows. A run that names none keeps the last run's."""
        last = json.loads(published.judged_days) if published else None
        today = self.tenant.today
        return self.request.window or (Window(*map(date.fromisoformat, last)) if last else Window(today, today))


def _inputs(plan: Plan, core: Published | None) -> Inputs:
    return Inputs(plan.bronze_digests | ({CORE: f"{core.inputs} {core.built_at}"} if core else {}), plan.added_to)
