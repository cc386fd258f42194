"""dbt parses all of a project or nothing. Files that it refuses are set aside, so that the rest can still be built."""

import re
from collections.abc import Collection, Mapping
from pathlib import PurePosixPath

from xo_data_dagster.run.custom.files import AS_MACROS, MODELS, as_in_home
from xo_data_dagster.run.custom.project import OURS, PLACEHOLDER

BLOCKS = {"macro", "materialization", "test", "data_test", "docs"}
# Without such a macro dbt would use its own, and say nothing.
OVERRIDE = re.compile(r"\{%-?\s*(materialization\s|macro\s+(\w+__\w+|generate_\w+_name|ref|source)\b)")


def files_at_fault(error: str, files: Mapping[str, str]) -> list[str]:
    """The user's files that dbt's error is about."""
    own = [path for path, text in files.items() if not path.startswith(OURS) and text != PLACEHOLDER]
    named = [path for path in own if _is_named(as_in_home(path), error)]
    named = named or [path for path in own if _is_called(path) and _has_syntax_error(files[path])]
    # Of a missing doc block or environment variable, dbt gives only the name.
    if not named and (quoted := re.findall(r"'(\w+)'", error)):
        named = [path for path in own if re.search(f"""['"]{quoted[-1]}['"]""", files[path])]
    # A macro that is named with its caller may serve the others well.
    return [path for path in named if not path.startswith(AS_MACROS)] or named


def can_do_without(files: Mapping[str, str], paths: Collection[str]) -> bool:
    return bool(paths) and not any(OVERRIDE.search(files[path]) for path in paths)


def without(files: Mapping[str, str], set_aside: Collection[str]) -> dict[str, str]:
    """Each model leaves one placeholder of its name, so that dbt can still tell what reads it."""
    models = {PurePosixPath(path).name: path for path in set_aside if _is_model(path)}
    return {
        path: text
        for path, text in files.items()
        if path not in set_aside and not (text == PLACEHOLDER and PurePosixPath(path).name in models)
    } | dict.fromkeys(models.values(), PLACEHOLDER)


def names_in(files: Mapping[str, str], set_aside: Collection[str]) -> set[str]:
    """Whatever those files mention may have its settings or tests there."""
    texts = [files[path] for path in set_aside if not (_is_model(path) or _is_called(path))]
    return {word for text in texts for word in (*re.findall(r"\w+", text), *re.findall(r"[\w-]+", text))}


def _is_model(path: str) -> bool:
    return path.startswith(f"{MODELS}/") and path.endswith(".sql")


def _is_called(path: str) -> bool:
    """Whatever needs a missing macro or doc block fails by itself."""
    return path.endswith(".md") or (path.startswith(AS_MACROS) and path.endswith(".sql"))


def _has_syntax_error(text: str) -> bool:
    """dbt does not say which file of macros or doc blocks it could not read."""
    # dbt is slow to import, and needed only after an edit.
    from dbt_common.clients import jinja
    from dbt_common.exceptions import CompilationError

    try:
        for block in jinja.extract_toplevel_blocks(text, BLOCKS, collect_raw_data=False):
            jinja.parse(block.full_block or "")
    except CompilationError:
        return True
    return False


def _is_named(path: str, error: str) -> bool:
    """dbt names YAML that it cannot read by its path below `models`."""
    names = {path, path if path.endswith(".sql") else path.removeprefix(f"{MODELS}/")}
    return any(re.search(rf"(?<![\w/.-]){re.escape(name)}(?!\w)", error) for name in names)
