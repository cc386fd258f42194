"""Spares the clients of Google, Snowflake and S3 what they repeat at each sign-in, in the tests' own processes."""

from functools import cache

from botocore.loaders import JSONFileLoader
from cryptography.hazmat.primitives import serialization

# Each would prove the key's primes again.
serialization.load_pem_private_key = cache(serialization.load_pem_private_key)
# Each would read S3's whole description.
JSONFileLoader.load_file = staticmethod(cache(JSONFileLoader().load_file))
