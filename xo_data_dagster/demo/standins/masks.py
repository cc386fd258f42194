"""Cuts an answer down to the fields that were asked for."""

import re
from collections.abc import Iterable
from typing import Any

# An empty mask keeps everything below it.
Mask = dict[str, "Mask"]

_PATH = re.compile(r"(\w+|\*)([./](\w+|\*))*")


def mask_of(paths: Iterable[str]) -> Mask:
    """From dotted names, such as `internal.tags.id`."""
    mask: Mask = {}
    # Longest first, so that a whole object overrides its parts.
    for path in sorted(paths, key=len, reverse=True):
        *parents, leaf = path.split(".")
        level = mask
        for name in parents:
            level = level.setdefault(name, {})
        level[leaf] = {}
    return mask


def expand(fields: str) -> list[str]:
    """Google's `a(b,c/d)` as the dotted names `a.b` and `a.c.d`. Raises `ValueError` when malformed."""
    paths: list[str] = []
    parents: list[str] = []
    for item in fields.replace(" ", "").split(","):
        opened = item.rstrip(")")
        *groups, leaf = opened.split("(")
        parents += groups
        closed = len(item) - len(opened)
        if closed > len(parents) or not all(_PATH.fullmatch(name) for name in (*groups, leaf)):
            raise ValueError(fields)
        paths.append(".".join((*parents, leaf)).replace("/", "."))
        del parents[len(parents) - closed :]
    if parents:
        raise ValueError(fields)
    return paths


def project(value: Any, mask: Mask) -> Any:
    if not mask or "*" in mask:
        return value
    if isinstance(value, list):
        return [project(item, mask) for item in value]
    if isinstance(value, dict):
        return {name: project(item, mask[name]) for name, item in value.items() if name in mask}
    return value
