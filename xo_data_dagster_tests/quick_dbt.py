"""Spares dbt, in the tests' own processes, two kinds of work that cannot change a result.

Whatever a test starts as a program (the shared home's runs, the deployments, dbt by hand) has dbt as it is shipped.
"""

from dbt_common.clients.jinja import MacroFuzzEnvironment
from dbt_common.events.base_types import BaseEvent, EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.events.event_manager_client import get_event_manager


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
    """Every build and parse has the same templates."""
    compile_afresh, compiled = MacroFuzzEnvironment.compile, {}

    def compile_once(environment, source):
        if (key := (type(environment), source)) not in compiled:
            compiled[key] = compile_afresh(environment, source)
        return compiled[key]

    MacroFuzzEnvironment.compile = compile_once


skip_events_that_nobody_reads()
compile_each_template_once()
