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
    for path in pages_folder(tenant).rglob("*.html"):
        page, count = CUSTOMERS.subn(REMOVED, path.read_bytes())
        if count:
            partial = path.with_suffix(".new")
            partial.write_bytes(page)
            partial.replace(path)
