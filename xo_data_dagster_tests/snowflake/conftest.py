from functools import cache

import pytest
from botocore.loaders import JSONFileLoader
from cryptography.hazmat.primitives import serialization
from dbt_common.tests import disable_test_caching, enable_test_caching
from snowflake.connector.auth import keypair

from xo_data_dagster_tests.snowflake.account import emulated_account


@pytest.fixture(scope="package")
def account(tmp_path_factory):
    """Each home that uses it needs a prefix of its own, and each test the xdist group `snowflake`."""
    with pytest.MonkeyPatch.context() as patch, emulated_account(tmp_path_factory.mktemp("account")) as started:
        # Each sign-in would prove the key's primes again, and each S3 client read S3's whole description.
        patch.setattr(keypair, "load_der_private_key", cache(keypair.load_der_private_key))
        patch.setattr(serialization, "load_pem_private_key", cache(serialization.load_pem_private_key))
        patch.setattr(JSONFileLoader, "load_file", staticmethod(cache(JSONFileLoader().load_file)))
        # Each parse of a project would read dbt's own macros again.
        enable_test_caching()
        yield started
        disable_test_caching()
