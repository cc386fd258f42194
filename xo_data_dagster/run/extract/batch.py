"""What has been read from a source and may land."""

from dataclasses import dataclass

from xo_data_dagster.landing.batches import StagedPart


@dataclass(frozen=True)
class Batch:
    parts: list[StagedPart]
    # Why it should wait for an operator.
    doubt: str | None = None

    @property
    def content_id(self) -> str:
        return " ".join(part.content_id or part.sha256 for _, part in self.parts)
