"""Secrets come from the environment alone."""

import os

from xo_data_dagster.errors import SourceError


def read_secret(variable: str) -> str:
    secret = os.environ.get(variable, "").strip()
    if not secret:
        message = f"the environment variable {variable} is not set. Set it wherever xo-data and Dagster run."
        raise SourceError(message).because(message)
    return secret
