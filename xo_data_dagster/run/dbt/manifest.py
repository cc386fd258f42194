"""What the dbt project declares: its models, sources and tests, with their settings and descriptions."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from xo_data_dagster.run.dbt.project import cached

DbtManifest = Mapping[str, Any]
# Tests that cannot fail by data, and so run in the test suite alone.
DEVELOPMENT_TAG = "development"


@cache
def manifest() -> DbtManifest:
    """Parsed for a placeholder client, once for each version of the project. It holds no client's data."""
    loaded: DbtManifest = json.loads(cached("manifest.json", _parse))
    return loaded


def _parse() -> bytes:
    # dbt is slow to import, and needed only while the cache is empty.
    from xo_data_dagster.run.dbt.invocation import invoke_offline

    parsed = invoke_offline(["parse"]).writable_manifest()
    return json.dumps(parsed.to_dict(omit_none=False, context={"artifact": True})).encode()
