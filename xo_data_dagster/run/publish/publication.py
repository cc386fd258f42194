"""Brings a database up to date with its landing: load, build, check, publish, all under its lock."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, date, datetime

from pydantic import TypeAdapter

from xo_data_dagster.readers.feed import Feed
from xo_data_dagster.readers.source import Window
from xo_data_dagster.run.dbt.build import Build, CheckOutcome, build
from xo_data_dagster.run.dbt.project import code_version
from xo_data_dagster.run.erasure import finish_erasures
from xo_data_dagster.run.load import control
from xo_data_dagster.run.load.loading import FeedLoad, Plan, load, plan_load
from xo_data_dagster.run.outcome import Outcome
from xo_data_dagster.run.publish import journal
from xo_data_dagster.run.published import SILVER_FORMAT, Published, read_ledger, read_published, require_landed
from xo_data_dagster.run.request import Request
from xo_data_dagster.tenants.tenant import Owner
from xo_data_dagster.warehouse.interface import CORE, Workspace, database_name

WARNINGS = TypeAdapter(list[CheckOutcome])


@dataclass
class Publication:
    owner: Owner
    request: Request
    outcome: Outcome
    on_progress: Callable[[str], None]
    # Over both of a run's builds, if it has two.
    _new_batches: set[tuple[str, int]] = field(default_factory=set)

    def bring_up_to_date(self, deferred: Mapping[Feed, Collection[int]]) -> None:
        owner, outcome, database = self.owner, self.outcome, database_name(self.owner.code)
        with owner.lock(lambda: self.on_progress(f"Waiting for another run on {database}")):
            finish_erasures(owner)
            published = None if self.request.rebuild == "discard" else read_published(owner, owner.code)
            ledger = read_ledger(owner) if published else {}
            if published:
                require_landed(owner, published, ledger)
                journal.record(owner, published)
            core = read_published(owner, CORE) if owner.client else None
            plan = plan_load(owner, published, ledger, deferred, core.inputs if core else "")
            if self.request.rebuild:
                plan = replace(plan, absorbed={})
            elif published and published.inputs == plan.inputs:
                self._leave(published)
                return
            outcome.waiting = self._waits(plan, published, core)
            if outcome.waiting:
                return
            if ledger and not plan.absorbed:
                self.on_progress("Silver is rebuilt from landing")
            with owner.warehouse.workspace(owner.code, self.request.run_id) as workspace:
                built = self._build(workspace, plan, published, core)
            if built:
                outcome.is_published = True
                journal.record(owner, built)
                self.on_progress(f"Published {database}")

    def _leave(self, published: Published) -> None:
        outcome = self.outcome
        outcome.is_published = True
        if outcome.build is None:
            outcome.is_unchanged = True
            outcome.loads = dict.fromkeys(self.owner.feeds, FeedLoad())
            outcome.build = Build([], WARNINGS.validate_json(published.warnings), [])
            self.on_progress(f"Nothing is new, so {database_name(self.owner.code)} stays as it is")

    def _waits(self, plan: Plan, published: Published | None, core: Published | None) -> list[str]:
        owner, waits = self.owner, []
        unloaded = [
            feed.name for feed in owner.sources if not (plan.batches[feed] or owner.decisions.withdrawn(feed.name))
        ]
        if unloaded and not published:
            waits.append(f"{owner.code}: the first Gold waits until each feed has loaded once: {', '.join(unloaded)}.")
        if owner.client and not core:
            waits.append(f"{owner.code}: Gold needs the roster, which has not loaded yet.")
        return waits

    def _build(
        self, workspace: Workspace, plan: Plan, published: Published | None, core: Published | None
    ) -> Published | None:
        owner, outcome = self.owner, self.outcome
        if not self._load(workspace, plan):
            return None
        now, basis = control.in_utc(datetime.now(UTC)), journal.basis_of(owner, plan, core)
        judged = self._judged_days(published)
        if owner.client:
            run = control.one_row(**asdict(judged), today=owner.today)
            control.write(workspace, {"run": run, **journal.tables(owner, plan, published, basis, now)})
        built = outcome.build = build(owner, workspace, self.on_progress)
        outcome.is_unchanged = False
        outcome.errors += built.errors
        if built.errors or built.failed_blocking_checks:
            return None
        last_entry = f"select coalesce(max(publication), 0) from {journal.REPORTED}"
        record = Published(
            code_version=code_version(),
            silver_format=SILVER_FORMAT,
            inputs=plan.inputs,
            built_at=now,
            decision_count=len(owner.decisions.all()),
            publication=int(workspace.query(last_entry).rows[0][0]) if owner.client else 0,
            basis=json.dumps(basis),
            judged_days=json.dumps([str(judged.first_day), str(judged.last_day)]),
            warnings=WARNINGS.dump_json([check for check in built.checks if not check.is_blocking]).decode(),
        )
        control.write(workspace, {"build": control.one_row(**asdict(record))})
        workspace.publish(built.views)
        return record

    def _load(self, workspace: Workspace, plan: Plan) -> bool:
        owner, outcome = self.owner, self.outcome
        self._new_batches |= plan.pending
        loads = load(owner, workspace, plan, self._new_batches)
        outcome.loads = {feed: outcome.loads.get(feed, FeedLoad()) + counts for feed, counts in loads.items()}
        rows = sum(counts.loaded_rows for counts in loads.values())
        self.on_progress(f"Loaded {database_name(owner.code)}'s Bronze: {rows:,} rows")
        outcome.errors += [
            f"{owner.code}, {feed.name}: Bronze has {counts.loaded_rows:,} rows where landing's manifests say "
            f"{counts.landed_rows:,}. Restore this feed's batches from a backup."
            for feed, counts in loads.items()
            if counts.loaded_rows != counts.landed_rows
        ]
        return not outcome.errors

    def _judged_days(self, published: Published | None) -> Window:
        """Besides those with new rows. A run that names none keeps the last run's."""
        last = json.loads(published.judged_days) if published else None
        today = self.owner.today
        return self.request.window or (Window(*map(date.fromisoformat, last)) if last else Window(today, today))
