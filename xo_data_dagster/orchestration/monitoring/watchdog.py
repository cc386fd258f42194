"""Frees the place of a run that was killed or has hung.

A step holds an operating-system lock on a file of its own, and touches the file as it makes progress. A free lock means
that its process is gone; an old file, that it has hung.
"""

import os
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import dagster as dg
import psutil
from filelock import FileLock, Timeout

from xo_data_dagster.config.home import Home
from xo_data_dagster.liveness import listening
from xo_data_dagster.orchestration.tags import ENDED_TAG

KILLED = "Its process was killed."


@contextmanager
def watched_for_progress(home: Home, run_id: str) -> Iterator[None]:
    path = _progress_file(home, run_id)
    with FileLock(path.with_suffix(".lock")):
        path.write_text(f"{socket.gethostname()} {os.getpid()}")
        try:
            with listening(path.touch):
                yield
        finally:
            path.unlink(missing_ok=True)
    path.with_suffix(".lock").unlink(missing_ok=True)


def end_dead_runs(home: Home, instance: dg.DagsterInstance) -> list[str]:
    """Marks them as failed, and returns their ids."""
    ended = []
    statuses = [dg.DagsterRunStatus.STARTED, dg.DagsterRunStatus.CANCELING]
    for run in instance.get_runs(dg.RunsFilter(statuses=statuses)):
        path = _progress_file(home, run.run_id)
        if reason := _why_dead(home, instance, run.run_id):
            instance.add_run_tags(run.run_id, {ENDED_TAG: reason})
            _kill(path)
            instance.report_run_failed(run, reason)
            path.unlink(missing_ok=True)
            ended.append(run.run_id)
    return ended


def _why_dead(home: Home, instance: dg.DagsterInstance, run_id: str) -> str | None:
    path, minutes = _progress_file(home, run_id), home.platform.hung_after_minutes
    # The file is looked for last, since a step that ends well removes it before it lets go of the lock.
    if path.exists() and not _is_held(path) and path.exists():
        return KILLED
    # A run has no file before and after its step.
    signs_of_life = [
        record.timestamp for record in instance.get_records_for_run(run_id, limit=1, ascending=False).records
    ]
    with suppress(FileNotFoundError):
        signs_of_life.append(path.stat().st_mtime)
    if time.time() - max(signs_of_life, default=time.time()) > minutes * 60:
        return f"It hung: it made no progress for {minutes:g} minutes, and was ended."
    return None


def _kill(path: Path) -> None:
    with suppress(FileNotFoundError, psutil.Error):
        host, pid = path.read_text().split()
        # While the lock is held, the id still belongs to that run.
        if host == socket.gethostname() and _is_held(path):
            process = psutil.Process(int(pid))
            for member in [process, *process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    member.kill()


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path.with_suffix(".lock"), blocking=False):
            return False
    except Timeout:
        return True


def _progress_file(home: Home, run_id: str) -> Path:
    return home.state / "runs" / run_id
