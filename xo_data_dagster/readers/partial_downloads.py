"""A file that stops inside its last cell looks whole, with 37 for 379.23. Its name, or the whole one, gives it away."""

import os
from contextlib import suppress
from pathlib import Path

from xo_data_dagster.errors import SourceError
from xo_data_dagster.readers.files import opened

# What browsers and transfer programs add to a name until they have finished. Safari's is a folder.
SUFFIXES = (".crdownload", ".download", ".opdownload", ".part", ".partial", ".filepart", ".tmp")
LINE_ENDS = (b"\n", b"\r")
CHUNK_BYTES = 65_536


def is_named_so(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def whole_of(path: Path, name: str) -> Path | None:
    """A file beside this one that starts with all of it, and goes on with its last line."""
    with opened(path, name) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - 1))
        if file.read(1) in (b"", *LINE_ENDS):
            return None
        for other in path.parent.iterdir():
            with suppress(SourceError), opened(other, name) as longer:
                longer.seek(size)
                if longer.read(1) not in (b"", b"\x1a", *LINE_ENDS):
                    file.seek(0)
                    longer.seek(0)
                    if all(longer.read(len(chunk)) == chunk for chunk in iter(lambda: file.read(CHUNK_BYTES), b"")):
                        return other
    return None
