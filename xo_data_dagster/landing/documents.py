"""Landing's numbered JSON documents: {owner}/{series}/000001/{name}. A checksum inside each shows any change."""

import hashlib
import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from xo_data_dagster.errors import LandingError
from xo_data_dagster.landing.store import Store

FORMAT_VERSION = 5
RESTORE = "Restore it from a backup of landing."


class Stored(BaseModel):
    """Part of a stored format: every later release must read it."""

    model_config = ConfigDict(frozen=True)


class Document(Stored):
    format_version: int = FORMAT_VERSION
    owner: str

    @property
    def place(self) -> tuple[str, int]:
        """Its series and number."""
        raise NotImplementedError


DocumentT = TypeVar("DocumentT", bound=Document)


@dataclass
class Series(Generic[DocumentT]):
    store: Store
    owner: str
    series: str
    name: str
    model: type[DocumentT]
    _versions: dict[str, str] = field(default_factory=dict)
    _read: dict[tuple[int, str], DocumentT] = field(default_factory=dict)

    def key(self, number: int, name: str) -> str:
        return f"{self.owner}/{self.series}/{number:06d}/{name}"

    def listing(self) -> list[str]:
        self._versions = self.store.versions(f"{self.owner}/{self.series}")
        return list(self._versions)

    def numbers(self) -> range:
        """From 1 to the last that is there. One that is missing between them is noticed when it is read."""
        places = (key.split("/")[-2:] for key in self.listing())
        return range(1, 1 + max((int(at) for at, name in places if name == self.name and at.isdecimal()), default=0))

    def has(self, number: int) -> bool:
        return self.store.has(self.key(number, self.name))

    def read(self, number: int) -> DocumentT:
        """As of the last listing."""
        key = self.key(number, self.name)
        if key not in self._versions:
            raise LandingError(f"{self.store.address(key)} is missing, though later ones are there. {RESTORE}")
        if (number, self._versions[key]) not in self._read:
            self._read[number, self._versions[key]] = self._parse(key, number)
        return self._read[number, self._versions[key]]

    def write(self, document: DocumentT) -> None:
        fields = document.model_dump(mode="json", exclude_defaults=True) | {"format_version": FORMAT_VERSION}
        with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
            path = Path(folder) / self.name
            path.write_text(json.dumps(fields | {"seal": _seal(fields)}), encoding="utf-8")
            self.store.put(self.key(document.place[1], self.name), path)

    def _parse(self, key: str, number: int) -> DocumentT:
        try:
            with self.store.fetch(key) as path:
                fields = json.loads(path.read_bytes())
            if fields["format_version"] > FORMAT_VERSION:
                raise LandingError(f"{self.store.address(key)} was written by a newer XO-Data. Upgrade this one.")
            seal = fields.pop("seal", None)
            document = self.model.model_validate(fields)
        except (ValueError, KeyError, TypeError) as error:
            raise LandingError(f"{self.store.address(key)} is damaged. {RESTORE}") from error
        if (document.owner, *document.place) != (self.owner, self.series, number):
            raise LandingError(
                f"{self.store.address(key)} describes another batch; it was copied or moved here. Move it back."
            )
        # The first format had no seal.
        if (seal or document.format_version > 1) and seal != _seal(fields):
            raise LandingError(f"{self.store.address(key)} has changed since it landed. {RESTORE}")
        return document


def _seal(fields: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()
