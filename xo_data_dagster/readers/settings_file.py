"""Turns a YAML file into a model, or into a message."""

from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from xo_data_dagster.errors import ConfigError

BLANKS = ("", "~", "null")
WORDING = {
    "too_short": "is an empty list. Put something in it, or remove the key.",
    "time_parsing": "is not a time of day. Write it as 17:00.",
    "model_type": "needs keys and values below it, or in braces as in {key: value}.",
    "dict_type": "needs keys and values below it, or in braces as in {key: value}.",
    "string_type": "needs one value. Put quotation marks around text that has braces or brackets.",
    "path_type": "needs one path. Put quotation marks around one that has braces or brackets.",
    "date_from_datetime_parsing": "is not a date. Write it as 2026-03-02.",
    "date_from_datetime_inexact": "is not a date. Write it as 2026-03-02.",
}


def mistake(key: str, message: str) -> PydanticCustomError:
    """An error at a key below the value being validated."""
    return PydanticCustomError("mistake", "{message}", {"key": key, "message": message})


def unknown_key(key: str, known: Collection[str]) -> PydanticCustomError:
    close = get_close_matches(key, known, n=1)
    guess = f" Did you mean `{close[0]}`?" if close else ""
    return mistake(key, f"is not known.{guess} The keys here are: {', '.join(known)}.")


class Settings(BaseModel):
    """A mapping in a YAML file. A required field's description is an example of it."""

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        # A key that Python reserves, such as `from`, is its field's alias.
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        for key in given:
            if key not in fields:
                raise unknown_key(str(key), fields)
        filled = {key: value for key, value in given.items() if value not in BLANKS}
        for key, field in fields.items():
            if field.is_required() and key not in filled:
                raise mistake(key, f"is missing. Add it, as in `{key}: {field.description}`.")
        return filled


SettingsT = TypeVar("SettingsT", bound=Settings)


def read_settings(path: Path, model: type[SettingsT]) -> SettingsT:
    try:
        # Every value is read as text, so that a header of 007 or a code of "no" stays as typed.
        given = YAML(typ="base").load(path) or {}
    except OSError as error:
        raise ConfigError(f"{path}: cannot be read ({error.strerror}). `xo-data init` writes an example.") from error
    except MarkedYAMLError as error:
        raise ConfigError(
            f"{path}, line {error.problem_mark.line + 1}: this is not valid YAML ({error.problem}). "
            "Indent with spaces, give each key once, and put quotation marks around text with a colon."
        ) from error
    except YAMLError as error:
        raise ConfigError(f"{path}: this is not text. Save it as UTF-8.") from error
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise ConfigError("\n".join(_describe(path, given, detail) for detail in error.errors())) from None


def _describe(path: Path, given: Any, detail: ErrorDetails) -> str:
    keys = []
    for step in detail["loc"]:
        # One item may stand for a list of one; its position would only puzzle.
        if isinstance(step, int) and not isinstance(given, list):
            continue
        keys.append(f"[{step + 1}]" if isinstance(step, int) else step)
        with suppress(LookupError, TypeError):
            given = given[step]
    if detail["type"] == "mistake":
        keys.append(detail["ctx"]["key"])
    key = ".".join(filter(None, keys)).replace(".[", "[")
    message = WORDING.get(detail["type"], detail["msg"].removeprefix("Value error, ").replace("Input should", "should"))
    return f"{path}: {f'`{key}`' if key else 'the file'} {message.rstrip('.')}."
