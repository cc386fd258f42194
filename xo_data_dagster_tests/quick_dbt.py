"""Spares dbt, in the tests' own processes, work that cannot change a result.

Whatever a test starts as a program (the deployments, the installed wheel) has dbt as it is shipped.
"""

import hashlib
import marshal
import sys
from functools import cache
from importlib.metadata import version

from dbt.clients.jinja import MacroGenerator
from dbt.compilation import Compiler
from dbt.context.macros import MacroNamespace, MacroNamespaceBuilder
from dbt.context.manifest import ManifestContext
from dbt.contracts.graph.nodes import ParsedNode
from dbt_common.behavior_flags import BehaviorFlagRendered
from dbt_common.clients import agate_helper
from dbt_common.clients.jinja import MacroFuzzEnvironment
from dbt_common.events.base_types import BaseEvent, EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.events.event_manager_client import get_event_manager
from dbt_common.tests import enable_test_caching

from xo_data_dagster.run.dbt.project import PROJECT, cached


def skip_events_that_nobody_reads():
    """A build makes 4,000 protobuf messages for a log that is switched off."""
    make, fire = BaseEvent.__init__, EventManager.fire_event

    def is_read(event):
        return (
            get_event_manager().loggers or event.level_tag() != EventLevel.DEBUG or type(event).__name__ == "NodeStart"
        )

    BaseEvent.__init__ = lambda event, *text, **fields: make(event, *text, **fields) if is_read(event) else None
    EventManager.fire_event = lambda manager, e, *rest, **named: is_read(e) and fire(manager, e, *rest, **named)


def compile_each_template_once():
    """Every build and parse has the same templates, whichever process or copy of the project it is in."""
    compile_afresh, compiled = MacroFuzzEnvironment.compile, {}
    compilers = [sys.version, version("jinja2"), version("dbt-common")]

    def compile_once(environment, source):
        if (key := (type(environment), source)) not in compiled:
            # Beside the folders of the project's versions.
            name = f"../templates/{hashlib.sha256(repr([compilers, key]).encode()).hexdigest()}"
            compiled[key] = marshal.loads(cached(name, lambda: marshal.dumps(compile_afresh(environment, source))))
        return compiled[key]

    MacroFuzzEnvironment.compile = compile_once


def render_each_model_once():
    """On DuckDB, the SQL of a table or a view follows from the project, the client and its vendors."""
    render_afresh = Compiler._compile_code

    def render_once(compiler, node, manifest, extra_context=None):
        config = compiler.config
        is_ours = config.project_root == str(PROJECT) and config.credentials.type == "duckdb"
        if not (is_ours and node.resource_type == "model" and node.config.materialized in ("table", "view")):
            return render_afresh(compiler, node, manifest, extra_context)
        variables = [config.cli_vars.get(name) for name in ("client", "absent_vendors", "core_database")]
        variables.append(config.cli_vars.get("changed_days", {}).get(node.unique_id))
        name = hashlib.sha256(repr([node.relation_name, node.raw_code, variables]).encode()).hexdigest()
        sql = cached(name, lambda: render_afresh(compiler, node, manifest, extra_context).compiled_code.encode())
        node.compiled_code, node.compiled = sql.decode(), True
        return node

    Compiler._compile_code = render_once


def bind_macros_in_bulk():
    """Twice for each node, dbt sorts 700 macros into the same namespaces, binds each, and looks each up again."""

    class Bound(MacroGenerator):
        __init__ = object.__init__

    def bind(macros, shared):
        bound = {}
        for name, macro in macros.items():
            bound[name] = generator = Bound()
            generator.macro = macro
            generator.context, generator.node, generator.stack = shared
        return bound

    def build_namespace(builder, macros_by_package, context):
        shared, internal = (context, builder.node, builder.thread_ctx), {}
        packages = {name: bind(macros, shared) for name, macros in macros_by_package.items()}
        for name in reversed(builder.internal_package_names_order):
            internal |= packages.pop(name, {})
        root, local = (dict(packages.get(name, {})) for name in (builder.root_package, builder.search_package))
        return MacroNamespace({} if builder.root_package == builder.search_package else root, local, internal, packages)

    def to_dict(context):
        if not isinstance(context.namespace, MacroNamespace):
            return to_dict_slowly(context)
        flat = super(ManifestContext, context).to_dict()
        for names in reversed(list(context.namespace._search_order())):
            flat.update(names)
        return flat

    to_dict_slowly = ManifestContext.to_dict
    MacroNamespaceBuilder.build_namespace, ManifestContext.to_dict = build_namespace, to_dict


skip_events_that_nobody_reads()
compile_each_template_once()
render_each_model_once()
bind_macros_in_bulk()
# Each parse would read the same macros again, and each command would search for plugins.
enable_test_caching()
# It would write each node's SQL twice, into a folder that a run deletes.
ParsedNode.write_node = lambda *_, **__: None
# Each statement without a result would get a new table, with new parsers of dates and numbers.
agate_helper.empty_table = cache(agate_helper.empty_table)
# For each of its flags, dbt would read the source of the whole stack, to name a module in a notice.
BehaviorFlagRendered._default_source = staticmethod(lambda: "dbt")
