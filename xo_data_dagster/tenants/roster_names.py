"""The names by which the roster may call each of a home's clients."""

import os
import re
from pathlib import Path

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.readers.settings_file import read_settings
from xo_data_dagster.warehouse.roster_match import roster_name

NAME_LINE = re.compile(r"""^name: *["']?(.+?)["']?(?: +#.*| *)$""", re.MULTILINE)


def codes_by_name(home: Home) -> dict[str, str]:
    """From every file, since a command's `home` may hold only the client that it runs."""
    paths = sorted(path for path in (home.root / "clients").glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    names = [(path.stem, _names_in(path)) for path in paths if path.stem not in home.clients]
    names += [(code, [client.name]) for code, client in home.clients.items()]
    return {roster_name(name): code for code, own in names for name in (code, *own)}


def _names_in(path: Path) -> list[str]:
    try:
        return [read_settings(path, Client).name]
    except ConfigError:
        # Its people must not pass to another client while the file has a mistake.
        is_readable = path.is_file() and os.access(path, os.R_OK)
        return NAME_LINE.findall(path.read_text("utf-8-sig", "replace")) if is_readable else []
