import pytest

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster.errors import StoreError
from xo_data_dagster.vendors.sheets.feeds import QA
from xo_data_dagster_tests.homes import tenant_of
from xo_data_dagster_tests.live import MARKER, batches, land


def test_s3_holds_the_same_batches_as_a_folder_and_its_faults_are_explained(unbuilt_home, s3):
    on_disk, [disk_batch] = land(unbuilt_home, QA), batches(unbuilt_home, QA)
    update_settings(unbuilt_home / "platform.yaml", landing=s3)
    assert land(unbuilt_home, QA) == on_disk
    assert batches(unbuilt_home, QA)[0].parts == disk_batch.parts
    store = tenant_of(unbuilt_home).store
    assert [store.address(key) for key in store.versions("wbp")] == [
        "s3://landing/xo/wbp/qa/000001/manifest.json",
        "s3://landing/xo/wbp/qa/000001/part-1.csv.gz",
        "s3://landing/xo/wbp/settings/000001/settings.json",
    ]

    update_settings(unbuilt_home / "platform.yaml", landing=s3 | {"bucket": "absent"})
    with pytest.raises(StoreError, match=r"could not list s3://absent/xo/wbp/\w+ \(NoSuchBucket\)") as raised:
        land(unbuilt_home, QA)
    assert MARKER not in str(raised.value)
