"""Which of the home's files make up one client's models, and where dbt is shown each."""

import re
import tempfile
from pathlib import Path

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.warehouse.interface import CORE

MODELS, MACROS, TESTS = "models", "macros", "tests"
SUFFIXES = (".sql", ".yml", ".yaml", ".md")
# dbt takes all SQL below a path for one kind, so macros and tests are shown to it below these.
AS_MACROS, AS_TESTS = "as_macros", "as_tests"


def folder_of(home: Home, code: str) -> Path:
    """Keeps dbt's last parse. It is there for as long as the client has models or tables."""
    return home.state / "custom" / code


def has_models(home: Home, code: str) -> bool:
    return any(path.suffix.lower() != ".md" for path in _own_paths(home, code, MODELS))


def project_files(home: Home, code: str) -> dict[str, str]:
    """The text of each, by the path at which dbt is to find it."""
    files = {}
    for path in (path for top in (MODELS, MACROS, TESTS) for path in _own_paths(home, code, top)):
        name = path.relative_to(home.root).as_posix()
        try:
            files[_shown_at(name)] = path.read_text("utf-8-sig")
        except UnicodeError:
            raise ConfigError(f"{name}: this is not UTF-8 text. Save it as UTF-8.") from None
        except OSError as error:
            raise ConfigError(f"{name}: cannot be read ({error.strerror}).") from error
    return files


def as_in_home(text: str) -> str:
    """What dbt says, with the paths that the user knows."""
    return re.sub(rf"\b(?:{AS_MACROS}|{AS_TESTS})/", "", text)


def keep(path: Path, content: bytes) -> None:
    """Whoever reads it meanwhile gets the old or the new."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as partial:
        partial.write(content)
    Path(partial.name).replace(path)


def _own_paths(home: Home, code: str, top: str) -> list[Path]:
    folder = home.root / top
    if not folder.is_dir():
        return []
    codes = _every_code(home)
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and _client_of(parts := path.relative_to(folder).parts, codes) in (code, None)
        and not any(part.startswith((".", "~", "#")) for part in parts)
        and not path.is_dir()
    )


def _client_of(parts: tuple[str, ...], codes: set[str]) -> str | None:
    """At any depth, or a contract's terms in models/marts/wbp would be shown to every client."""
    return next((part.lower() for part in parts if part.lower() in codes), None)


def _every_code(home: Home) -> set[str]:
    """A former client's too, whose folder must not turn into everyone's."""
    places = (home.root / "clients", home.root / "landing", home.state / "custom")
    return {path.stem.lower() for place in places for path in place.glob("[!.]*")} - {CORE}


def _shown_at(name: str) -> str:
    folders = f"/{name.lower()}"
    if f"/{MACROS}/" in folders or f"/{TESTS}/generic/" in folders:
        return f"{AS_MACROS}/{name}"
    return f"{AS_TESTS}/{name}" if f"/{TESTS}/" in folders else name
