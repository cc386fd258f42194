"""A user's strptime pattern, in each warehouse's own parser. Both give ISO text, or null for what does not fit."""

import re

from xo_data_dagster.warehouse.sql import literal

# The codes that both warehouses read, as Snowflake writes them, by what each gives.
CODES = {
    "year": {"%Y": "YYYY", "%y": "YY"},
    "month": {"%m": "MM", "%b": "MON", "%B": "MMMM"},
    "day": {"%d": "DD"},
    "weekday": {"%a": "DY"},
    "hour": {"%H": "HH24", "%I": "HH12"},
    "half of the day": {"%p": "AM"},
    "minute": {"%M": "MI"},
    "second": {"%S": "SS"},
    "fraction": {"%f": "FF"},
    "offset": {"%z": "TZHTZM"},
}
SNOWFLAKE_CODES = {code: written for codes in CODES.values() for code, written in codes.items()}
PIECE = re.compile(r"%-?.?|[^%]+", re.DOTALL)
# %Y also takes 26, for the year 26.
FIRST_YEAR = 1900
# Unix time. From 2001 to 2286, seconds have ten digits and milliseconds thirteen.
EPOCH, EPOCH_DIGITS = "%s", "'[0-9]{10}([0-9]{3})?([.][0-9]+)?'"


def check(pattern: str) -> str:
    """Raises a ValueError that says what to change."""
    if pattern == EPOCH:
        return pattern
    used = [piece for piece in _pieces(pattern) if piece.startswith("%")]
    if unknown := [code for code in used if code not in SNOWFLAKE_CODES]:
        known = f"{' '.join(SNOWFLAKE_CODES)}, or {EPOCH} alone"
        raise ValueError(f"has {unknown[0]}, which cannot be read. The codes are: {known}.")
    if '"' in pattern or "\\" in pattern:
        raise ValueError("cannot hold a quotation mark or a backslash.")
    for part, codes in CODES.items():
        count = sum(code in codes for code in used)
        if count > 1 or (not count and part in ("year", "month", "day")):
            raise ValueError(f'needs the {part} once ({" or ".join(codes)}), as in "%d.%m.%Y %H:%M".')
    if ("%I" in used) != ("%p" in used):
        raise ValueError("needs %I and %p together, for 3:00 PM, or %H alone, for 15:00.")
    if not has_time(pattern) and {"%M", "%S", "%f", "%z"}.intersection(used):
        raise ValueError("has part of a time, but no hour. The month is %m, the hour %H and the minute %M.")
    return pattern


def has_time(pattern: str) -> bool:
    return pattern == EPOCH or not CODES["hour"].keys().isdisjoint(_pieces(pattern))


def duckdb_iso(text: str, pattern: str) -> str:
    """For a session in UTC."""
    parsed = f"try_strptime({text}, {literal(''.join(_pieces(pattern)))})"
    if pattern == EPOCH:
        parsed = f"epoch_ms({_milliseconds(text, 'regexp_full_match')})"
    return _iso(parsed, f"strftime({parsed}, '%Y-%m-%d %H:%M:%S.%f')", pattern)


def snowflake_iso(text: str, pattern: str) -> str:
    written = literal("".join(SNOWFLAKE_CODES.get(piece) or _quoted_letters(piece) for piece in _pieces(pattern)))
    parsed = f"try_to_timestamp_ntz({text}, {written})"
    if "%z" in _pieces(pattern):
        parsed = f"convert_timezone('UTC', try_to_timestamp_tz({text}, {written}))"
    if pattern == EPOCH:
        parsed = f"dateadd(millisecond, {_milliseconds(text, 'regexp_like')}, cast('1970-01-01' as timestamp_ntz))"
    return _iso(parsed, f"to_char({parsed}, 'YYYY-MM-DD HH24:MI:SS.FF6')", pattern)


def _milliseconds(text: str, matches: str) -> str:
    number = f"try_cast(case when {matches}({text}, {EPOCH_DIGITS}) then {text} end as decimal(19, 3))"
    return f"cast({number} * case when {number} < 10000000000 then 1000 else 1 end as bigint)"


def _iso(parsed: str, text: str, pattern: str) -> str:
    zone = " || 'Z'" if {"%z", EPOCH}.intersection(_pieces(pattern)) else ""
    return f"case when year({parsed}) >= {FIRST_YEAR} then {text}{zone} end"


def _pieces(pattern: str) -> list[str]:
    """A number is read with or without its leading zero, so %-d is %d."""
    return [piece.replace("%-", "%") for piece in PIECE.findall(pattern)]


def _quoted_letters(text: str) -> str:
    return re.sub(r"[^ ,./:-]+", r'"\g<0>"', text)
