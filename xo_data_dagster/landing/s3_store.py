"""Landing in S3, with the same keys as on disk."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from boto3.exceptions import Boto3Error
from botocore.exceptions import BotoCoreError, ClientError
from dagster_aws.s3 import S3Resource

from xo_data_dagster.errors import StoreError


@dataclass(frozen=True)
class S3Store:
    bucket: str
    prefix: str
    region: str | None
    endpoint_url: str | None
    use_instance_role: bool
    cache: Path
    _versions: dict[str, str] = field(default_factory=dict)

    def versions(self, prefix: str) -> dict[str, str]:
        with self._explaining(f"list {self.address(prefix)}"):
            pages = self._client.get_paginator("list_objects_v2").paginate(
                Bucket=self.bucket, Prefix=f"{self._key(prefix)}/"
            )
            listed = {
                found["Key"].removeprefix(self._key("")): found["ETag"].strip('"')
                for page in pages
                for found in page.get("Contents", [])
            }
        self._versions.update(listed)
        return listed

    def has(self, key: str) -> bool:
        return key in self.versions(key.rpartition("/")[0])

    def put(self, key: str, file: Path) -> None:
        with self._explaining(f"write {self.address(key)}"):
            self._client.upload_file(str(file), self.bucket, self._key(key))
        self._versions.pop(key, None)

    def delete(self, key: str) -> None:
        with self._explaining(f"delete {self.address(key)}"):
            self._client.delete_object(Bucket=self.bucket, Key=self._key(key))

    @contextmanager
    def fetch(self, key: str) -> Iterator[Path]:
        # Every run reads every manifest, so each is kept on this machine under its version.
        if key.endswith(".json") and key in self._versions:
            cached = self.cache / f"{key}.{self._versions[key]}"
            if not cached.exists():
                # The home may be read-only.
                with suppress(OSError):
                    cached.parent.mkdir(parents=True, exist_ok=True)
                    self._download(key, cached)
            if cached.exists():
                yield cached
                return
        with tempfile.TemporaryDirectory(prefix="xo-data-") as folder:
            self._download(key, Path(folder) / "part")
            yield Path(folder) / "part"

    def address(self, key: str) -> str:
        return f"s3://{self.bucket}/{self._key(key)}"

    def _key(self, key: str) -> str:
        return f"{self.prefix.strip('/')}/{key}".lstrip("/")

    def _download(self, key: str, file: Path) -> None:
        with self._explaining(f"read {self.address(key)}"):
            self._client.download_file(self.bucket, self._key(key), str(file))

    @cached_property
    def _client(self) -> Any:
        if not self.use_instance_role:
            os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
        return S3Resource(region_name=self.region, endpoint_url=self.endpoint_url).get_client()

    @contextmanager
    def _explaining(self, action: str) -> Iterator[None]:
        """Names the kind of error alone: S3's own message can quote the key id and the signed request."""
        try:
            yield
        except (Boto3Error, BotoCoreError, ClientError) as error:
            cause = error.__context__ if isinstance(error.__context__, ClientError) else error
            kind = cause.response["Error"]["Code"] if isinstance(cause, ClientError) else type(error).__name__
            if kind in ("404", "NoSuchKey"):
                raise FileNotFoundError(action) from None
            raise StoreError(
                f"S3 could not {action} ({kind}). Check `landing` in platform.yaml, and that the AWS credentials in "
                "the environment may list, get, put and delete objects there."
            ) from None
