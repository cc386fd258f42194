"""An emulated account with an S3 bucket, and homes that use them."""

import base64
import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
import requests
from cryptography.hazmat.primitives import serialization as keys
from cryptography.hazmat.primitives.asymmetric import rsa

from xo_data_dagster.demo.home import update_settings
from xo_data_dagster_tests.homes import REPOSITORY, free_port, wait_until
from xo_data_dagster_tests.live import MARKER, s3_server


@dataclass(frozen=True)
class Account:
    url: str
    landing: dict
    log: Path

    def use_for(self, root, prefix=""):
        warehouse = {
            "account": "xo-test",
            "url": self.url,
            "storage_role_arn": "arn:aws:iam::123456789012:role/snowflake",
            "passphrase_env": "SNOWFLAKE_PASSPHRASE",
            "admin_user": "admin",
        }
        landing = self.landing | ({"prefix": prefix} if prefix else {})
        warehouse |= {"name_prefix": f"{prefix.upper()}_"} if prefix else {}
        update_settings(root / "platform.yaml", landing=landing, warehouse=warehouse)

    def statements(self):
        return [json.loads(line) for line in self.log.read_text(encoding="utf-8").splitlines()]

    @contextmanager
    def recording(self):
        """A list that, afterwards, holds the statements sent meanwhile."""
        earlier, sent = len(self.statements()), []
        yield sent
        sent += self.statements()[earlier:]


def pem(key, passphrase=None):
    protection = keys.BestAvailableEncryption(passphrase.encode()) if passphrase else keys.NoEncryption()
    return key.private_bytes(keys.Encoding.PEM, keys.PrivateFormat.PKCS8, protection).decode()


@contextmanager
def emulated_account(folder):
    admin, service = (rsa.generate_private_key(65537, 2048) for _ in range(2))
    public = base64.b64encode(
        admin.public_key().public_bytes(keys.Encoding.DER, keys.PublicFormat.SubjectPublicKeyInfo)
    )
    port, log = free_port(), folder / "statements.jsonl"
    (folder / "admin.p8").write_text(pem(admin))
    with s3_server() as landing, pytest.MonkeyPatch.context() as environment:
        environment.setenv("SNOWFLAKE_ADMIN_KEY", str(folder / "admin.p8"))
        environment.setenv("SNOWFLAKE_KEY", pem(service, MARKER))
        environment.setenv("SNOWFLAKE_PASSPHRASE", MARKER)
        arguments = ["-m", "xo_data_dagster_tests.snowflake.emulator", str(port), landing["endpoint_url"], log, public]
        with subprocess.Popen([sys.executable, *arguments], cwd=REPOSITORY) as emulator:
            try:
                url = f"http://127.0.0.1:{port}"
                wait_until(lambda: requests.get(url, timeout=30).status_code, seconds=60)
                yield Account(url, landing, log)
            finally:
                emulator.kill()
