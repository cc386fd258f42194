"""How a sheet's link names a record: /customer/ID, then perhaps /conversation/ID or /item/ID.

This is the one statement of it. dbt gets it through run/dbt/declared.py.
"""

import re
from urllib.parse import quote

KINDS = ("customer", "conversation", "item")
# Written so that Python, DuckDB and Snowflake read it alike.
ID_PATTERN = "[^/?# \t\r\n\u00a0]+"


def marker(kind: str) -> str:
    return f"/{kind}/"


def names_a_record(text: str) -> bool:
    return any(marker(kind) in text for kind in KINDS)


def id_in_link(link: str, kind: str) -> str | None:
    found = re.search(f"{marker(kind)}({ID_PATTERN})", link)
    return found[1] if found else None


def link_to(base_url: str, **ids: str) -> str:
    return base_url + "".join(marker(kind) + quote(ids[kind], safe="") for kind in KINDS if kind in ids)
