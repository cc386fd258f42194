"""What every process would do on its first run, done once in the server from which the tests' processes are forked."""

import gc

from dbt.adapters.duckdb.credentials import DuckDBCredentials
from dbt.contracts.project import Configuration, PackageConfig, ProfileConfig, Project, ProjectFlags

for settings in (Configuration, DuckDBCredentials, PackageConfig, ProfileConfig, Project, ProjectFlags):
    settings.json_schema()
# Otherwise each process would search, and so copy, all that was imported.
gc.freeze()
