"""Parses statements in sqlfluff's Snowflake dialect. It is slow, so no shape of SQL is parsed twice."""

import re

from sqlfluffrs import RsLexer, RsParseError, RsParser

TOKEN = re.compile(r"""'(?:[^'\\]|''|\\.)*'|--[^\n]*|/\*.*?\*/|[\w$]+|\s+|.""", re.DOTALL)
# What tells one client's statement from another's.
RELATION = re.compile(r"\b\w+_db(?:_workspace)?(?:\.\w+){2}", re.IGNORECASE)
OWNER = re.compile(r"\b\w+(?=_(?:DB|LOADER|READER|INSPECTOR|SERVICE)(?:\b|_))")
# In these, a word with an underscore is a name or a function, and a string is only data.
DATA = re.compile(r"(select|with|insert|merge|delete|update|create [a-z ]*(table|view))\b", re.IGNORECASE)
SCALAR_FUNCTIONS = {"cast", "coalesce", "nullif", "dateadd", "regexp_like", "regexp_replace", "round"}


def tokens_of(statement):
    folded = OWNER.sub("X", RELATION.sub("d.s.t", statement))
    tokens = [token for token in TOKEN.findall(folded) if not token.startswith(("--", "/*"))]
    is_data = DATA.match(statement)
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        if is_data and token.startswith("'") and len(token) > 1:
            yield "'text'"
        elif is_data and "_" in token and following != "(" and not token.lower().startswith("timestamp_"):
            yield "a_name"
        else:
            yield token


def joined(tokens):
    """A list's item that only repeats the one before adds nothing."""
    items = [item.strip() for item in " ".join("".join(tokens).split()).split(",")]
    return ", ".join(item for item, before in zip(items, [None, *items], strict=False) if item != before or not item)


def pieces(statement):
    """The statement, its subqueries and its commonest calls, each with a stand-in for those inside it."""
    brackets = [[]]
    for token in tokens_of(statement):
        if token == "(":
            brackets.append([])
        elif token != ")":
            brackets[-1].append(token)
        else:
            inner, outer = joined(brackets.pop()), brackets[-1]
            # COPY takes only a narrow kind of query, so that one stays where it is.
            if re.match(r"(select|with)\b", inner) and not statement.startswith("copy"):
                yield inner
                outer.append("(select 1)")
            elif outer and outer[-1] in SCALAR_FUNCTIONS:
                yield f"select {outer.pop()}({inner})"
                outer.append("a_name")
            else:
                outer.append(f"({inner})")
    [tokens] = brackets
    if re.match(r"insert into \S+ values ", statement):
        # The connector writes each row as it does the first.
        tokens = tokens[: next(at for at, token in enumerate(tokens) if token.startswith("(")) + 1]
    yield joined(tokens)


def is_whole(match):
    return (
        match.matched_class != "UnparsableSegment" and not match.parse_error and all(map(is_whole, match.child_matches))
    )


def unparsable(statements):
    """Through sqlfluff's Rust core alone, since making its Python tree takes several times as long as parsing."""
    lexer, parser, faults = RsLexer(dialect="snowflake"), RsParser("snowflake"), []
    for piece in sorted({piece for statement in set(statements) for piece in pieces(statement)}):
        (*tokens, _end), errors = lexer._lex(piece)
        try:
            match = parser.parse_match_result_from_tokens(tokens)
        except RsParseError:
            match = None
        if errors or not (match and match.matched_slice == (0, len(tokens)) and is_whole(match)):
            faults.append(piece)
    return faults
