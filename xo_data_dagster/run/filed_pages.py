"""The pages that are filed in the home, some of which hold customers' links and comments."""

import re
from pathlib import Path

from xo_data_dagster.tenants.tenant import Tenant

# A page has all that is a customer's in this element, which the macro `customers` in cells.html writes.
CUSTOMERS = re.compile(rb'<bdi class="customer">.*?</bdi>', re.DOTALL)
REMOVED = b'<small class="removed">Removed after an erasure</small>'


def pages_folder(tenant: Tenant) -> Path:
    return tenant.home.root / "reviews" / tenant.code


def remove_customers(tenant: Tenant) -> None:
    """Every customer's, since a page cannot tell whose a comment is. Its figures stay as they were."""
    # A partial page comes first, since writing another replaces it.
    for path in sorted(pages_folder(tenant).rglob("*.html")):
        page, count = CUSTOMERS.subn(REMOVED, path.read_bytes())
        if count:
            write_whole(path, page)


def write_whole(path: Path, content: bytes) -> None:
    """A reader never sees half. What a killed run leaves has the same suffix, so an erasure finds it."""
    partial = path.with_name(f".partial{path.suffix}")
    path.parent.mkdir(parents=True, exist_ok=True)
    partial.write_bytes(content)
    partial.replace(path)
