"""A worked example of a user's own tables and model, to add to a client and then change."""

import re
from importlib.resources import files
from pathlib import Path
from string import Template

EXAMPLE = files(__package__) / "template" / "example"
# Where more lines at the end of a client's file would not be a new key.
HAS_NO_ROOM = re.compile(r"""^(["']?tables["']? *:|\{|\.\.\.)""", re.MULTILINE)


def write_example(root: Path, client_file: Path) -> str | None:
    """Overwrites nothing. Returns the lines that the client's file needs, if they could not be added to it."""
    code = client_file.stem
    for file in EXAMPLE.iterdir():
        folder = {".csv": "sources", ".sql": "models", ".yml": "models"}.get(Path(file.name).suffix)
        if folder and not (path := root / folder / code / file.name).exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.read_bytes())
    lines = Template((EXAMPLE / "tables.yaml").read_text("utf-8")).substitute(code=code)
    settings = client_file.read_text("utf-8-sig")
    if HAS_NO_ROOM.search(settings):
        return None if lines.strip() in settings else lines
    with client_file.open("a", encoding="utf-8") as appended:
        appended.write(lines)
    return None
