import errno
import os
from unittest.mock import Mock

import pytest

from xo_data_dagster.warehouse.duckdb_files import DuckDbWarehouse
from xo_data_dagster.warehouse.interface import Views


def publish(warehouse, figure):
    with warehouse.workspace("wbp", "run") as workspace:
        workspace.query(f"create schema if not exists gold; create or replace table gold.pay as select {figure}")
        workspace.publish(Views())


def test_a_copy_that_the_disk_failed_to_write_is_not_published(tmp_path, monkeypatch):
    warehouse = DuckDbWarehouse(tmp_path, "1GB")
    publish(warehouse, 1)
    # The system tells of a failed write once, so the last flush succeeds.
    monkeypatch.setattr(os, "fsync", Mock(side_effect=[OSError(errno.EIO, "Input/output error"), None]))
    with pytest.raises(OSError, match="Input/output"):
        publish(warehouse, 2)
    assert warehouse.query("wbp", "from gold.pay").rows == [(1,)]
