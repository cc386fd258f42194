"""A service account's key, and its exchange for an access token."""

import json
import time
from functools import cache

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from xo_data_dagster.demo.standins.exchange import Json, RefusalError, Response, json_response
from xo_data_dagster.demo.standins.seals import decode_segment, seal, unseal

_READ_ONLY_SCOPE = "https://www.googleapis.com/auth/spreadsheets.readonly"
_GRANT_TYPE = "urn:ietf:params:oauth:grant-type:jwt-bearer"
_PREFIX = "standin."
_SEAL_KEY = "sheets access token"
_LIFETIME_SECONDS = 3600


def service_account_json(token_uri: str) -> str:
    key = {
        "type": "service_account",
        "project_id": "xo-data-demo",
        "private_key_id": "standin",
        "private_key": _private_key(),
        "client_email": "reader@xo-data-demo.example",
        "client_id": "1",
        "token_uri": token_uri,
    }
    return json.dumps(key)


@cache
def _private_key() -> str:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    pem = key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return pem.decode()


def grant(form: dict[str, str]) -> Response:
    """The signature goes unchecked: the key may have been made by another process."""
    if form.get("grant_type") != _GRANT_TYPE:
        raise _refusal("unsupported_grant_type", "Invalid grant_type.")
    claims = _claims(form.get("assertion", ""))
    if claims.get("scope") != _READ_ONLY_SCOPE:
        raise _refusal("invalid_scope", f"The scope must be exactly {_READ_ONLY_SCOPE}.")
    token = _PREFIX + seal(time.time() + _LIFETIME_SECONDS, _SEAL_KEY)
    return json_response({"access_token": token, "expires_in": _LIFETIME_SECONDS, "token_type": "Bearer"})


def is_valid(token: str | None) -> bool:
    expires_at = unseal((token or "").removeprefix(_PREFIX), _SEAL_KEY)
    return expires_at is not None and expires_at > time.time()


def _claims(assertion: str) -> Json:
    try:
        header, payload, signature = assertion.split(".")
        claims: Json = decode_segment(payload)
        is_signed = signature and decode_segment(header)["alg"] == "RS256"
        if is_signed and claims["iss"] and claims["aud"] and claims["iat"] <= time.time() < claims["exp"]:
            return claims
    except (KeyError, TypeError, ValueError):
        pass
    raise _refusal("invalid_grant", "Invalid JWT.")


def _refusal(error: str, description: str) -> RefusalError:
    return RefusalError(json_response({"error": error, "error_description": description}, 400))
