"""The one folder that holds configuration, landing, the warehouse and Dagster's records."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations
from operator import eq
from pathlib import Path

from xo_data_dagster.config.client import Client
from xo_data_dagster.config.platform import Platform
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.readers.settings_file import read_settings
from xo_data_dagster.vendors.catalog import VENDORS
from xo_data_dagster.vendors.sheets.vendor import sheet_secret_names
from xo_data_dagster.warehouse.roster_match import roster_name

HOME_VARIABLE = "XO_DATA_HOME"
DEMO_HOME = Path("demo-home")
# A code becomes part of database, table and asset names.
CLIENT_CODE = re.compile(r"(?!core$)[a-z][a-z0-9]{1,15}")
# A log reads every file below its folder.
LOG_KEYS = {vendor.key for vendor in VENDORS if any(feed.is_log for feed in vendor.silver_feeds)}

# What pathlib raises for a link to itself, an unknown ~user, a name that is too long and a null byte.
UNUSABLE_PATH = (OSError, RuntimeError, ValueError)

# A client's code, the key in its file, and the source's id.
ClientSource = tuple[str, str, tuple[str, ...]]


def named_home() -> Path | None:
    named = os.environ.get(HOME_VARIABLE)
    return Path(named).expanduser().resolve() if named else None


def find_home() -> Path:
    """The home that the environment names, else the demo's, if this folder has one."""
    root = named_home() or (DEMO_HOME.resolve() if DEMO_HOME.is_dir() else None)
    if root is None:
        raise ConfigError(
            f"{HOME_VARIABLE} is not set. Set it to your home's folder; `xo-data init` writes a home to start from, "
            "and `xo-data demo` a simulated one."
        )
    return root


@dataclass(frozen=True)
class Home:
    root: Path
    platform: Platform
    clients: Mapping[str, Client]
    # A mistake in one client's file stops that client alone.
    mistakes: Mapping[str, str]

    @classmethod
    def load(cls, root: Path) -> "Home":
        platform = read_settings(root / "platform.yaml", Platform)
        files: dict[str, Path] = {}
        sources: list[ClientSource] = []
        clients, mistakes = {}, {}
        for path in sorted((root / "clients").glob("[!.]*")):
            if path.suffix.lower() not in (".yaml", ".yml"):
                continue
            try:
                _check_code(path, files)
                files[path.stem] = path
                client = read_settings(path, Client)
                sources += [(path.stem, *source) for source in client.source_ids(root)]
                clients[path.stem] = client
            except ConfigError as error:
                mistakes[path.stem] = str(error)
            except UNUSABLE_PATH as error:
                mistakes[path.stem] = f"{path}: something that it names cannot be used ({error}). Correct that."
        mistakes |= _slack_mistakes(platform, clients, files) | _overlaps(root, platform, clients, files, sources)
        return cls(root, platform, {code: client for code, client in clients.items() if code not in mistakes}, mistakes)

    @property
    def state(self) -> Path:
        """Locks, caches and work in progress. Nothing here needs a backup."""
        return self.root / ".state"

    def secret_names(self, code: str) -> list[str]:
        """The environment variables that a client's sources, or the roster, need."""
        client, google = self.clients.get(code), self.platform.google
        if client is None:
            return sheet_secret_names(self.platform.roster, google)
        names = [name for vendor, settings in client.vendors() for name in vendor.secret_names(settings, google)]
        of_tables = sheet_secret_names([part for parts in client.tables.values() for part in parts], google)
        return list(dict.fromkeys([*names, *of_tables]))

    def client(self, code: str) -> Client:
        if code in self.mistakes:
            raise ConfigError(self.mistakes[code])
        if code not in self.clients:
            known = ", ".join(sorted([*self.clients, *self.mistakes])) or "none yet"
            raise ConfigError(f"There is no {self.root / 'clients' / code}.yaml. The clients are: {known}.")
        return self.clients[code]


def _check_code(path: Path, files: Mapping[str, Path]) -> None:
    if not CLIENT_CODE.fullmatch(path.stem):
        raise ConfigError(
            f"{path}: the file's name is the client's code. Use 2 to 16 lower-case letters and digits, "
            "starting with a letter, and not `core`."
        )
    if path.stem in files:
        raise ConfigError(f"{path}: {files[path.stem].name} has the same code. Keep one of the two.")


def _slack_mistakes(platform: Platform, clients: Mapping[str, Client], files: Mapping[str, Path]) -> dict[str, str]:
    places = {code: client.slack.place for code, client in clients.items() if client.slack and client.slack.place}
    mistakes = {}
    for code, place in places.items():
        slack = clients[code].slack
        others = [files[other].name for other in places if other != code and places[other] == place]
        others += ["platform.yaml"] if platform.slack and platform.slack.place == place else []
        if others:
            mistakes[code] = (
                f"{files[code]}: `slack` is the same as in {others[0]}. Leave it out to share the platform's."
            )
        elif slack and slack.channel and not (platform.slack and platform.slack.token_env):
            mistakes[code] = f"{files[code]}: `slack.channel` needs `slack.token_env` in platform.yaml. Add it there."
    return mistakes


def _overlaps(
    root: Path,
    platform: Platform,
    clients: Mapping[str, Client],
    files: Mapping[str, Path],
    sources: Sequence[ClientSource],
) -> dict[str, str]:
    """Clients that could be given each other's rows. Both are refused, since either file may be the wrong one."""
    mistakes = {}
    for pair in combinations(clients, 2):
        shared = set.intersection(*({code, roster_name(clients[code].name)} for code in pair))
        for code, other in (pair, pair[::-1]) if shared else ():
            mistakes[code] = (
                f"{files[code]}: `name` clashes with {files[other].name}: the roster could not tell who "
                f'"{min(shared)}" is. Give each client a name of its own.'
            )
    roster = []
    for part in platform.roster:
        # The roster's own run reports it.
        with suppress(*UNUSABLE_PATH):
            roster += part.source_ids(root)
    mistakes |= {
        code: f"{files[code]}: `{key}` names the roster, which lists every client's people. Name the client's own file."
        for code, key, source in sources
        if any(source == each[: len(source)] for each in roster)
    }
    for first, second in combinations(sources, 2):
        # A workbook named without a tab could give the two QA sheets, which have the same headers, the same one.
        keys = {first[1], second[1]}
        has_log = any(key.partition(".")[0] in LOG_KEYS for key in keys)
        may_mix = first[0] != second[0] or has_log or keys == {"sheets.qa", "sheets.qa_partner"}
        if first[0] == second[0] and any(key.startswith("tables.") for key in keys):
            # A table counts in no figure of ours, so it may read what a sheet or another table does.
            continue
        nested = may_mix and all(map(eq, first[2], second[2]))
        if first[2] == second[2] or nested:
            for (code, key, _), (other, other_key, _) in ((first, second), (second, first)):
                mistakes[code] = (
                    f"{files[code]}: `{key}` names the same source as `{other_key}` in {files[other].name}. "
                    "A source belongs to one feed of one client: give each its own."
                )
    return mistakes
