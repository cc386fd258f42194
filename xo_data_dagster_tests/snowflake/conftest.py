from functools import cache

import pytest
from snowflake.connector.auth import keypair

from xo_data_dagster_tests.snowflake.account import emulated_account


@pytest.fixture(scope="package")
def account(tmp_path_factory):
    """Each home that uses it needs a prefix of its own, and each test the xdist group `snowflake`."""
    with pytest.MonkeyPatch.context() as patch, emulated_account(tmp_path_factory.mktemp("account")) as started:
        # Each sign-in would prove the key's primes again.
        patch.setattr(keypair, "load_der_private_key", cache(keypair.load_der_private_key))
        yield started
