"""How every vendor is called: one host, timeouts, one retry policy, and errors with no secret in them."""

import base64
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import requests
import tenacity
from urllib3.exceptions import MaxRetryError

from xo_data_dagster.errors import SourceError
from xo_data_dagster.liveness import note_progress
from xo_data_dagster.readers.source import LOOPBACK

T = TypeVar("T")
# To connect, and then between bytes. A vendor can take minutes over a report.
TIMEOUT_SECONDS = (15, 300)
LONGEST_WAIT_SECONDS = 120
# 202 is a vendor's "not ready".
PASSING_STATUSES = (202, 408, 429)


@dataclass(frozen=True)
class RetryPolicy:
    attempts: int
    first_wait_seconds: float


class PassingFaultError(Exception):
    """Another try may help."""

    def __init__(self, what_arrived: str, retry_after: float = 0, status: int = 200) -> None:
        super().__init__(what_arrived)
        self.retry_after, self.status = retry_after, status


class RefusedError(SourceError):
    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class VendorSession(requests.Session):
    """Raises for any answer but 200. `advice` gives the fix for a status, should it last."""

    def __init__(self, vendor: str, url: str, retry_policy: RetryPolicy, advice: Mapping[int, str]) -> None:
        super().__init__()
        self.vendor, self.url, self.advice = vendor, url.rstrip("/"), advice
        self.trust_env = urlsplit(url).hostname not in LOOPBACK
        self._retry_policy = retry_policy
        self._secrets: set[str] = set()
        self._lasting_error: SourceError | None = None

    def sign_in(self, token: str, user: str | None = None) -> None:
        credential = token if user is None else base64.b64encode(f"{user}:{token}".encode()).decode()
        if not (credential.isascii() and credential.isprintable()):
            raise SourceError(f"the {self.vendor} token has a line break or other stray character. Paste it again.")
        self._secrets |= {token, credential, user or token}
        header = f"{'Bearer' if user is None else 'Basic'} {credential}"

        def authorize(request: requests.PreparedRequest) -> requests.PreparedRequest:
            request.headers["Authorization"] = header
            return request

        self.auth = authorize

    def request(self, method: Any, url: Any, *args: Any, **options: Any) -> requests.Response:
        # A redirect is never followed, so a secret goes to the configured host alone.
        options |= {"allow_redirects": False, "timeout": TIMEOUT_SECONDS}
        note_progress()
        response = super().request(method, url, *args, **options)
        status = response.status_code
        if status == requests.codes.ok:
            return response
        with response:
            arrived = f"{status} {self.excerpt(next(response.iter_content(8192), b''))}"
        if status in PASSING_STATUSES or status >= requests.codes.server_error:
            raise PassingFaultError(arrived, _retry_after(response), status)
        if response.is_redirect:
            host = urlsplit(response.headers["Location"]).hostname or "another page"
            arrived, fix = (
                f"{status}, a redirect to {self.excerpt(host.encode())}",
                "It was not followed. Correct `url`.",
            )
        else:
            fix = self.advice.get(status, "")
        raise RefusedError(f"{self.vendor} answered {arrived}. {fix}".strip(), status)

    def parse(self, response: requests.Response) -> Any:
        try:
            return response.json()
        except ValueError:
            raise PassingFaultError(f"200 {self.excerpt(response.content)}, which is not JSON") from None

    def with_retries(self, asked: str, attempt: Callable[[], T], last_resort: str = "") -> T:
        """Retries what may pass. A lasting fault names what was asked for and what arrived.

        `last_resort` ends the message wherever the fault may lie with this one request.
        """
        if self._lasting_error:
            raise self._lasting_error
        back_off = tenacity.wait_exponential(self._retry_policy.first_wait_seconds, max=LONGEST_WAIT_SECONDS)
        jitter = tenacity.wait_random(0, self._retry_policy.first_wait_seconds / 2)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type((PassingFaultError, requests.RequestException)),
            stop=tenacity.stop_any(
                tenacity.stop_after_attempt(self._retry_policy.attempts),
                lambda state: _asked_wait(state) > LONGEST_WAIT_SECONDS,  # type: ignore[arg-type]
            ),
            wait=lambda state: max(back_off(state), _asked_wait(state)) + jitter(state),
            reraise=True,
        )
        fix = f"Run again once {self.vendor} is back."
        # The causes are dropped, since a library's exception can quote the request.
        try:
            return retrying(attempt)
        except RefusedError as refusal:
            is_particular = refusal.status in (requests.codes.bad_request, requests.codes.forbidden)
            error = RefusedError(f"{asked}: {refusal}{last_resort if is_particular else ''}", refusal.status)
            # A refused credential, like a host that is down, is not tried again for the vendor's other feeds.
            if refusal.status == requests.codes.unauthorized:
                self._lasting_error = error.because(f"{self.vendor} refuses the credential")
            elif refusal.status == requests.codes.forbidden:
                error.because(f"{self.vendor} refuses access")
            raise error from None
        except PassingFaultError as fault:
            cause, is_down = f"{self.vendor} answered {fault}", False
            is_limited = fault.status == requests.codes.too_many_requests
            fix = self.advice.get(fault.status, fix) + ("" if is_limited else last_resort)
        except requests.RequestException as fault:
            cause = f"the connection to {urlsplit(self.url).netloc} failed or was cut off ({type(fault).__name__})"
            is_down = isinstance(fault, requests.Timeout) or any(
                isinstance(reason, MaxRetryError) for reason in fault.args
            )
        tries = retrying.statistics["attempt_number"]
        lasting = SourceError(f"{asked}: {cause}, on the last of {tries} tries. {fix}")
        self._lasting_error = lasting if is_down else None
        raise lasting.because(f"{self.vendor} is failing")

    def excerpt(self, body: bytes) -> str:
        # An echoed secret may be escaped, as in JSON or a URL.
        text = unquote(body[:8192].decode(errors="replace").replace("\\/", "/"))
        text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
        for secret in sorted(self._secrets, key=len, reverse=True):
            text = re.sub(re.escape(unquote(secret)), "***", text, flags=re.IGNORECASE)
        text = " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
        return f'"{text[:160]}"' if text else "with an empty body"


def _asked_wait(state: tenacity.RetryCallState) -> float:
    return getattr(state.outcome and state.outcome.exception(), "retry_after", 0)


def _retry_after(response: requests.Response) -> float:
    given = response.headers.get("Retry-After", "")
    if given.isdecimal():
        return float(given)
    with suppress(ValueError):
        return parsedate_to_datetime(given).timestamp() - time.time()
    return 0
