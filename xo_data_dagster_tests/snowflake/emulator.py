"""fakesnow's server, with its gaps bridged. Run as: python -m ... PORT S3_URL STATEMENT_LOG ADMIN_PUBLIC_KEY.

docs/production.md lists the bridges. Everything else reaches fakesnow as the product sent it.
"""

import base64
import gc
import gzip
import json
import logging
import re
import sys
from importlib import import_module
from threading import Lock

import duckdb
import jwt
import pyarrow.fs
import uvicorn
from cryptography.hazmat.primitives.serialization import load_der_public_key
from fakesnow import arrow, copy_into, dialect, transforms
from fakesnow import cursor as fakesnow_cursor
from fakesnow.cursor import FakeSnowflakeCursor
from fsspec.implementations.arrow import ArrowFSWrapper
from snowflake.connector.errors import ProgrammingError
from sqlglot import exp
from sqlglot.dialects.duckdb import DuckDB
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route

from xo_data_dagster_tests.snowflake.grants import Grants

ADMIN = "ACCOUNTADMIN"
DONE = "select 'Statement executed successfully.' as status"
QUALIFIED = re.compile(r'(@?)"?\b(\w+_DB(?:_WORKSPACE)?)"?\."?(\w+)"?(?:\."?(\w+))?', re.IGNORECASE)
WRITING = re.compile(r"(create|insert|merge|update|delete|drop|alter|copy)\b", re.IGNORECASE)
# For each statement that fakesnow lacks, what it runs instead.
REWRITES = [
    (r"^(create|alter|drop) (warehouse|storage integration|role|user)\b.*", DONE),
    (r"^grant .*", DONE),
    (r"^list @.*", DONE),
    (
        r"^describe integration .*",
        "select * from values ('STORAGE_AWS_IAM_USER_ARN', '', 'arn:aws:iam::1:user/x'), "
        "('STORAGE_AWS_EXTERNAL_ID', '', 'an-external-id')",
    ),
    (r"( default_ddl_collation = ''| with managed access| storage_integration = \w+)$", ""),
    (r"^create or replace (temporary|secure) ", "create or replace "),
    (r"^(create [\w ]*table \S+) clone ", r"\1 as select * from "),
    (r"\w+\.information_schema\.tables\b", "listed_tables()"),
    (r"metadata\$filename", "filename"),
    # Snowflake's integers have 38 digits.
    (r"\* 1000000 as bigint\)", "* cast(1000000 as bigint) as bigint)"),
    # A date stays a date.
    (r"\bdateadd\(day, ", "add_days("),
]
# With views. A temporary table is an ordinary one here, so it is known by its name.
LISTED_TABLES = """
    select database_name as table_catalog, schema_name as table_schema, table_name,
        if(list_contains(getvariable('temporary'), schema_name || '.' || table_name), 'TEMPORARY TABLE', 'BASE TABLE')
            as table_type
    from duckdb_tables()
    union all select database_name, schema_name, view_name, 'VIEW' from duckdb_views() where not internal
"""
# fakesnow walks a statement some 80 times. These need few walks, and each only if its word is there.
PLAIN = re.compile(r"(select|with|merge|create [a-z ]*(table|view)|insert (?!into bronze))", re.IGNORECASE)
TRANSFORMS = {
    "split": [transforms.split],
    "flatten": [transforms.flatten_value_cast_as_varchar, transforms.flatten],
    "regexp_replace": [transforms.regex_replace],
    "regexp_substr": [transforms.regex_substr],
}

# fakesnow has a function of the same name.
server = import_module("fakesnow.server")
port, s3_url, log_path, admin_key = sys.argv[1:]
grants, public_keys, one_at_a_time = Grants(), {"ADMIN": admin_key}, Lock()
fakesnow_execute, fakesnow_transform = FakeSnowflakeCursor.execute, FakeSnowflakeCursor._transform
parsed, sqlglot_generate = {}, DuckDB.generate
fakesnow_timestamps = arrow.timestamp_to_sf_struct


class S3(ArrowFSWrapper):
    protocol = "s3"


def refusal(name):
    return ProgrammingError(f"Object '{name}' does not exist or not authorized.", errno=2003, sqlstate="42S02")


def require_access(role, sql):
    for at, (is_stage, *name) in enumerate(QUALIFIED.findall(sql.upper())):
        database, schema, _ = name
        if is_stage:
            is_allowed = ("usage", "stage", ".".join(name)) in grants.held(role)
        else:
            is_target = at == 0 and WRITING.match(sql) and not re.match(r"(\w+ )+(bronze|silver|control)\.", sql)
            is_allowed = grants.may(role, "write" if is_target else "read", database, schema)
        if not is_allowed:
            raise refusal(".".join(name))


def execute(cursor, command, *arguments, **options):
    connection = cursor._conn
    if not options.get("server"):
        return fakesnow_execute(cursor, command, *arguments, **options)
    # fakesnow keeps its own catalogue in tables, which statements at the same time conflict over.
    with one_at_a_time:
        sql = connection.sent
        if connection.role != ADMIN:
            require_access(connection.role, sql)
        elif sql.startswith("grant "):
            grants.apply(sql)
        elif key := re.fullmatch(r"alter user (\w+) set rsa_public_key = '(.*)'", sql):
            public_keys[key[1]] = key[2]
        # Tables are made in a new account's zone, so that a result that depends on the session's comes out wrong.
        zone = "America/Los_Angeles" if WRITING.match(sql) else "UTC"
        if zone != connection.zone:
            cursor._duck_conn.execute(f"set session TimeZone = '{zone}'")
            connection.zone = zone
        if replaced := re.fullmatch(r"create or replace schema (\S+)", sql):
            fakesnow_execute(cursor, f"drop schema if exists {replaced[1]}")
            command = f"create schema {replaced[1]}"
        if temporary := re.match(r"create or replace temporary table (\w+\.\w+) ", sql):
            connection.temporary.add(temporary[1].upper())
            cursor._duck_conn.execute("set variable temporary = ?", [list(connection.temporary)])
        if dropped := re.fullmatch(r"drop database if exists (\w+)", sql):
            cursor._duck_conn.execute(f"use memory; detach database if exists {dropped[1]}")
            command = DONE
        try:
            fakesnow_execute(cursor, command, *arguments, **options)
            cursor.columns = [(name, str(kind), *[None] * 4) for name, kind, *_ in cursor._duck_conn.description]
            return cursor
        except (duckdb.Error, NotImplementedError) as error:
            raise ProgrammingError(f"The emulator failed: {error}", errno=1) from error


def parse_for_server(sql):
    """It only asks for the statement's kind, so the cursor can have the same tree."""
    tree = parsed[sql] = dialect.parse_one(sql)
    return tree


def transform(cursor, expression, parameters):
    sql = cursor._conn.sent.lower()
    if not PLAIN.match(sql) or "information_schema.columns" in sql:
        return fakesnow_transform(cursor, expression, parameters)
    for node in list(expression.find_all(exp.Identifier, exp.DataType)):
        if isinstance(node, exp.DataType):
            node.replace(transforms.integer_precision(transforms.timestamp_ntz(node)))
        elif not node.quoted:
            node.set("this", node.name.upper())
    for step in (step for word, steps in TRANSFORMS.items() if word in sql for step in steps):
        expression = expression.transform(step, copy=False)
    expression = transforms.create_table_as(expression, cursor._duck_conn)
    expression.meta["is_used_once"] = True
    return expression


def generate(duckdb_dialect, expression, copy=True, **options):
    return sqlglot_generate(duckdb_dialect, expression, copy and not expression.meta.get("is_used_once"), **options)


async def read_body(request):
    body = await request.body()
    return json.loads(gzip.decompress(body) if request.headers.get("Content-Encoding") == "gzip" else body)


async def login(request):
    data, role = (await read_body(request))["data"], request.query_params["roleName"].upper()
    user = data["LOGIN_NAME"].upper()
    try:
        jwt.decode(data["TOKEN"], load_der_public_key(base64.b64decode(public_keys[user])), ["RS256"])
        assert user == "ADMIN" or role in grants.roles_of[user]
    except (KeyError, AssertionError, jwt.PyJWTError):
        return JSONResponse({"success": False, "code": "390144", "message": "JWT token is invalid.", "data": {}})
    with one_at_a_time:
        answer = json.loads((await server.login_request(request)).body)
    connection = server.sessions[answer["data"]["token"]]
    connection.role, connection.tag = role, data["SESSION_PARAMETERS"].get("QUERY_TAG")
    connection._schema = connection._schema or "PUBLIC"
    connection._duck_conn.execute("create temporary macro add_days(days, day) as day + cast(days as integer)")
    connection._duck_conn.execute(f"create temporary macro listed_tables() as table {LISTED_TABLES}")
    connection.temporary, connection.zone = set(), None
    # Without one, the connector never signs out.
    answer["data"]["masterToken"] = answer["data"]["token"]
    return JSONResponse(answer)


async def query(request):
    body, connection = await read_body(request), server.to_conn(server.to_token(request))
    sql = connection.sent = re.sub(r'/\* \{"app": "dbt".*\} \*/', "", body["sqlText"]).strip("; \n")
    tag = body.get("parameters", {}).get("QUERY_TAG", connection.tag)
    node = re.search(r'/\* \{"app": "dbt".*"node_id": "([\w.]+)"', body["sqlText"])
    with open(log_path, "a", encoding="utf-8") as log:  # noqa: PTH123
        print(json.dumps({"role": connection.role, "tag": tag, "node": node and node[1], "sql": sql}), file=log)
    for pattern, replacement in REWRITES:
        sql = re.sub(pattern, replacement, sql, flags=re.IGNORECASE | re.DOTALL)
    changed = json.dumps(body | {"sqlText": sql}).encode()
    request._body = gzip.compress(changed, 1) if request.headers.get("Content-Encoding") == "gzip" else changed
    # The connector would try a crash of the emulator again for ever.
    try:
        response = await server.query_request(request)
        assert response.status_code == 200, response.body
    except Exception as error:
        return JSONResponse({"success": False, "code": "1", "message": f"The emulator failed: {error!r:.300}"})
    return response


async def close(request):
    """Snowflake rolls back what a session leaves open, and drops its temporary tables."""
    if request.query_params.get("delete"):
        with one_at_a_time:
            connection = server.to_conn(server.to_token(request))
            connection.rollback()
            for table in connection.temporary:
                connection._duck_conn.execute(f"drop table if exists {table}")
    return await server.session(request)


class StagedCsv:
    """As the product's file format says, with the file's name as a last column."""

    def read_expression(self, url):
        options = """header = false, all_varchar = true, delim = ',', quote = '"', escape = '"', filename = true"""
        return exp.Var(this=f"read_csv('{url}', {options})")


def by_position(select):
    return select.transform(lambda node: exp.Var(this=f"#{node.name}") if isinstance(node, exp.Parameter) else node)


def timestamps_with_nulls(column):
    parts = fakesnow_timestamps(column)
    return pyarrow.StructArray.from_arrays(
        parts.flatten(), fields=list(parts.type), mask=column.combine_chunks().is_null()
    )


def main():
    logging.disable(logging.WARNING)
    gc.set_threshold(100_000)
    database = server.shared_fs.duck_conn
    database.execute("set autoinstall_known_extensions = false; set threads = 1")
    database.register_filesystem(S3(pyarrow.fs.S3FileSystem(endpoint_override=s3_url, region="us-east-1")))
    copy_into.handle_csv, copy_into._strip_json_extract = lambda _: StagedCsv(), by_position
    FakeSnowflakeCursor.execute, FakeSnowflakeCursor._transform = execute, transform
    arrow.timestamp_to_sf_struct = timestamps_with_nulls
    # fakesnow would add decimals up as doubles, trim only spaces, and take a dollar inside a string for a variable.
    transforms.numeric_agg_implicit_cast = transforms.trim_cast_varchar = lambda expression: expression
    FakeSnowflakeCursor._inline_variables = lambda _, sql: sql
    # It would take a merge apart, and DuckDB has one of its own.
    transforms.merge = lambda expression: [expression]
    # It would ask for a current schema even where every name has its own.
    FakeSnowflakeCursor.check_db_and_schema = lambda *_: None
    # For speed: fakesnow would record the length of every text column, plan each query again to describe it, and
    # parse each statement twice and copy it once.
    transforms.extract_text_length = lambda expression: expression
    FakeSnowflakeCursor._describe_last_sql = lambda cursor: cursor.columns
    server.parse_one, DuckDB.generate = parse_for_server, generate
    fakesnow_cursor.parse_one = lambda sql: parsed.pop(sql, None) or dialect.parse_one(sql)
    routes = [Route("/session/v1/login-request", login, methods=["POST"])]
    routes += [Route("/session", close, methods=["POST"])]
    routes += [Route("/queries/v1/query-request", query, methods=["POST"]), *server.app.routes]
    uvicorn.run(Starlette(routes=routes), host="127.0.0.1", port=int(port), log_level="warning")


main()
