import sqlite3
from contextlib import closing

import dagster as dg

from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.open_event_log import event_log_kept_open


def test_dagsters_files_are_merged_only_at_the_end_and_meanwhile_others_can_write(tmp_path):
    with open_instance(tmp_path) as instance:
        instance.all_logs("run")
        files = [instance.event_log_storage.path_for_shard(name) for name in ("index", "run")]
    with event_log_kept_open(instance, "run"):
        for file in files:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                other.execute("create table written (n)")
        assert len(list(tmp_path.rglob("history/runs/*-wal"))) == len(files)
    assert list(tmp_path.rglob("history/runs/*-wal")) == []


def test_no_file_is_made_for_an_event_log_that_is_kept_elsewhere(tmp_path):
    with dg.DagsterInstance.ephemeral(str(tmp_path)) as instance, event_log_kept_open(instance, "run"):
        assert list(tmp_path.rglob("*.db")) == []
