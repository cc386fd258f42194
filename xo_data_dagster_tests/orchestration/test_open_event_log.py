import sqlite3
from contextlib import closing
from pathlib import Path

import dagster as dg
import pytest
import sqlalchemy

from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.open_event_log import event_log_kept_open, show_events

TABLES = "select name from sqlite_schema"


def synchronous(path):
    engine = sqlalchemy.create_engine(f"sqlite:///{path}", poolclass=sqlalchemy.NullPool)
    with engine.connect() as connection:
        return connection.exec_driver_sql("pragma synchronous").scalar()


def test_others_can_write_meanwhile_and_a_runs_file_changes_when_its_events_are_shown(tmp_path):
    with open_instance(tmp_path) as instance, event_log_kept_open(instance, "run"):
        files = [Path(instance.event_log_storage.path_for_shard(name)) for name in ("index", "run")]
        before = [file.read_bytes() for file in files]
        for file in files:
            with closing(sqlite3.connect(file, timeout=0)) as other:
                other.execute("create table written (n)")
        assert [file.read_bytes() for file in files] == before
        show_events(instance, "run")
        assert b"written" in files[1].read_bytes()


def test_only_the_event_log_is_flushed_less_and_only_meanwhile(tmp_path):
    normal, full, index = 1, 2, tmp_path / "dagster/history/runs/index.db"
    with open_instance(tmp_path) as instance, event_log_kept_open(instance, "run"):
        assert (synchronous(index), synchronous(tmp_path / "other.db")) == (normal, full)
    assert synchronous(index) == full


def test_no_file_is_made_for_an_event_log_that_is_kept_elsewhere(tmp_path):
    with dg.DagsterInstance.ephemeral(str(tmp_path)) as instance, event_log_kept_open(instance, "run"):
        assert list(tmp_path.rglob("*.db")) == []


def test_a_connection_that_is_used_again_sees_what_others_wrote_since(tmp_path):
    index = tmp_path / "dagster/history/runs/index.db"
    with open_instance(tmp_path) as instance, event_log_kept_open(instance, "run"):
        engine = sqlalchemy.create_engine(f"sqlite:///{index}", poolclass=sqlalchemy.NullPool)
        with engine.connect() as connection:
            first, half_read = connection.connection.driver_connection, connection.exec_driver_sql(TABLES)
            half_read.fetchone()
        with closing(sqlite3.connect(index)) as other:
            other.execute("create table written (n)")
        with engine.connect() as connection:
            assert connection.connection.driver_connection is first
            assert "written" in connection.exec_driver_sql(TABLES).scalars().all()


def test_an_interrupted_write_is_undone_and_blocks_nobody(tmp_path):
    def interrupt(*_):
        raise KeyboardInterrupt

    index = tmp_path / "dagster/history/runs/index.db"
    with open_instance(tmp_path) as instance, event_log_kept_open(instance, "run"):
        engine = sqlalchemy.create_engine(f"sqlite:///{index}", poolclass=sqlalchemy.NullPool)
        with engine.begin() as connection:
            connection.exec_driver_sql("create table written (n)")
        sqlalchemy.event.listen(engine, "after_cursor_execute", interrupt)
        with pytest.raises(KeyboardInterrupt), engine.begin() as connection:
            connection.exec_driver_sql("insert into written values (1)")
        with closing(sqlite3.connect(index, timeout=0)) as other:
            assert other.execute("delete from written").rowcount == 0
