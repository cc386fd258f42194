"""The emulator runs on DuckDB, so it cannot show where Snowflake differs. Such SQL stays in dbt/macros/dialect."""

import re

import pytest
from jinja2 import Environment

from xo_data_dagster_tests.homes import REPOSITORY

PROJECT = REPOSITORY / "dbt"
INSTANT = r"[\w.]*(_at|_local|timestamp)\b"
# Each difference: what finds it, then SQL that has it.
RULES = {
    "regular expressions match, replace and miss differently": (
        r"\bregexp_\w+\s*\(|\b(rlike|regexp|similar to)\b",
        "regexp_extract(link, 'a', 1)",
        "link rlike 'a'",
    ),
    "a backslash starts an escape on Snowflake alone": (r"\\", r"like '\d'", r"{{ regexp_is('link', '\\d') }}"),
    "Snowflake has no lazy quantifiers or non-capturing groups": (
        r"[*+}]\?|\(\?",
        "{{ regexp_group('link', '(.*?)/') }}",
        "{{ regexp_is('link', '(?:a)') }}",
    ),
    "weeks follow the session, and a truncated date changes type": (
        r"date_trunc\s*\((?!'(minute|hour)')|extract\s*\((?!(year|month|day|hour|minute) from)"
        r"|\b(date_?part|dayofweek\w*|isodow|week|weekday|weekofyear|yearweek)\s*\(",
        "date_trunc('week', kpi_date)",
        "extract(dow from kpi_date)",
        "dayofweek(kpi_date)",
    ),
    "datediff counts boundaries on Snowflake": (r"\b(date|time|timestamp)_?diff\s*\(", "datediff('week', a, b)"),
    "zones are shifted differently": (
        r"timezone\s*\(|\bat time zone\b",
        "convert_timezone('UTC', ended_at)",
        "ended_at at time zone 'UTC'",
    ),
    "a timestamp with a zone follows the session": (
        r"\btimestamp_?[ln]?tz\b|\bwith time zone\b|\bcurrent_(date|timestamp)\b|\bnow\s*\(",
        "cast(a as timestamptz)",
        "current_date",
    ),
    "try_cast takes only text on Snowflake": (r"\btry_cast\s*\(", "try_cast(score as bigint)"),
    "dates and serial numbers are guessed and formatted differently": (
        r"\b(try_)?(to_date|to_timestamp\w*|strptime)\s*\(|'(?!\d{4}-\d\d-\d\d')[^'\n]*' as date\b",
        "try_to_date(typed)",
        "try_strptime(typed, '%m/%d/%Y')",
        "cast('12/17/1980' as date)",
        "cast('46023' as date)",
    ),
    "division differs in its type and over zero, unless it is of doubles and guarded": (
        r"(?<!as double\)) / | / (?!nullif\()|(?-i:[a-z]/[a-z0-9])|\b(avg|div0)\s*\(",
        "total / record_count",
        "total/record_count",
        "total / nullif(record_count, 0)",
        "cast(total as double) / record_count",
        "floor(total / record_count)",
        "avg(score)",
    ),
    "bare number types differ in size": (
        r"(\bas |::|data_type: \"?)((decimal|numeric|number)\b(?!\(\d+, ?\d+\))|(float|real|int|integer)\b)",
        "cast(a as decimal)",
        "a::float",
        "data_type: int",
    ),
    "nulls come first in Snowflake's descending order": (r"\bdesc\b(?!\s+nulls )", "order by ended_at desc, eid"),
    "one null makes Snowflake's concat null": (r"\bconcat(_ws)?\s*\(", "concat(a, b)", "concat_ws('-', a, b)"),
    "one null makes Snowflake's greatest and least null": (r"\b(greatest|least)\s*\(", "greatest(a, b)", "least(a, b)"),
    "the default frame differs": (
        r"\b(last|nth)_value\s*\((?![^()]*\)\s*over\s*\([^()]*\brows between\b)",
        "last_value(a) over (order by b)",
    ),
    "an asof join keeps other rows": (r"\basof\b", "asof join roster"),
    "a quoted name is exact on Snowflake": (r'(?m)^([^\'\n]|\'[^\'\n]*\')*"\w[\w ]*"', "select 'a' as \"Score\""),
    "only Snowflake enforces a length": (r"\b(var)?char\s*\(\d", "cast(a as varchar(10))"),
    "a timestamp's text follows the session": (
        rf"\b(to_char|to_varchar|strftime)\s*\(|{INSTANT}( as varchar|::varchar| \|\|)|\|\| {INSTANT}",
        "cast(ended_at as varchar)",
        "eid || ended_at",
        "to_char(a)",
    ),
}


def sql_in(source):
    """Without comments. Jinja's strings are SQL too, so each stands on a line of its own."""
    parts = []
    for _, kind, text in Environment().lex(source):
        if kind == "data":
            parts.append(re.sub(r"(?m)(^|\s)-- .*", "", text))
        elif kind == "string":
            # Jinja reads \u00a0 before any warehouse does.
            plain = re.sub(r"\\(u[0-9a-f]{4}|[trn])", "", text)
            parts.append(f"\n{plain[1:-1] if plain[0] == chr(34) else plain}\n")
        elif kind == "variable_begin":
            parts.append("x")
    # The floor of a whole number over a small constant is the same on both.
    return re.sub(r"(floor\((?:[\w.]+|\w+\([^()]*\))) / [1-9]\d{0,3}\)", r"\1)", "".join(parts))


def differences(sql):
    found = {rule: re.search(pattern, sql, re.IGNORECASE) for rule, (pattern, *_) in RULES.items()}
    return {rule: match[0] for rule, match in found.items() if match}


def test_no_model_check_or_shared_macro_uses_sql_that_differs_on_snowflake():
    paths = [path for folder in ("models", "tests", "macros") for path in (PROJECT / folder).rglob("*.sql")]
    sources = {path: sql_in(path.read_text(encoding="utf-8")) for path in paths if path.parent.name != "dialect"}
    for path in (PROJECT / "models").rglob("*.yml"):
        types = re.findall(r"data_type: .{1,16}", path.read_text(encoding="utf-8"))
        sources[path] = "\n".join(types).replace('"', "")
    assert any("qualify" in sql for sql in sources.values())
    assert {path.name: found for path, sql in sources.items() if (found := differences(sql))} == {}


@pytest.mark.parametrize(("rule", "source"), [(rule, sql) for rule, (_, *cases) in RULES.items() for sql in cases])
def test_each_difference_is_found(rule, source):
    assert rule in differences(sql_in(source))


def test_a_difference_is_found_in_a_macros_argument_and_not_in_a_comment():
    assert differences(sql_in("{{ as_measure('least(a, b)') }}"))
    assert not differences(sql_in("{# least(a, b) #} select 1 -- least(a, b)"))
