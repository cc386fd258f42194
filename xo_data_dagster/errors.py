"""Errors that a user can act on. Each message says where, what was found and what to do."""


class XoDataError(Exception):
    """Shown without a traceback."""


class ConfigError(XoDataError):
    """A mistake in the home's files."""


class SourceError(XoDataError):
    """A source could not be read. That feed's data stays as it was."""

    # What several feeds' errors have in common, such as a refused token, so that it is one alert.
    shared_cause: str | None = None

    def because(self, shared_cause: str) -> "SourceError":
        self.shared_cause = shared_cause
        return self


class MissingColumnError(SourceError):
    """The table is there, but a column that we need is not."""


MISSING_FIELD_FIX = "Check the token's permissions. If the vendor has renamed the field, report a bug."
MOST_TOLD_HOLDS = 3


class HeldBackError(SourceError):
    """A file or snapshot looks like an accident, so it waits for an operator."""

    def __init__(self, holds: dict[str, str]) -> None:
        told = list(holds.values())[:MOST_TOLD_HOLDS]
        others = len(holds) - len(told)
        super().__init__(" ".join(told) + (f" Other files that are held back: {others:,}." if others else ""))
        # Why each is held, by the checksum with which it can be accepted.
        self.holds = holds


class LandingError(XoDataError):
    """Landing is damaged, or does not match the warehouse."""


class StoreError(XoDataError):
    """Landing could not be reached. That says nothing of what it holds."""


class WarehouseError(XoDataError):
    """A database could not be built or read."""
