"""The whole graph of a home."""

import dagster as dg

from xo_data_dagster.config.home import Home
from xo_data_dagster.orchestration.assets.refresh import refresh_assets, refresh_job
from xo_data_dagster.orchestration.assets.review import review_definitions
from xo_data_dagster.orchestration.assets.specs import Specs
from xo_data_dagster.orchestration.automation.catch_up import catch_up_sensor
from xo_data_dagster.orchestration.automation.schedules import schedules
from xo_data_dagster.orchestration.monitoring.sensors import platform_sensors
from xo_data_dagster.orchestration.resources import resources
from xo_data_dagster.tenants.tenant import Tenant
from xo_data_dagster.warehouse.interface import CORE

# A run is one step for each database, so a second process would only add its start-up time. A client's step needs the
# published roster, and goes ahead even if the roster's sheet could not be read this time.
EXECUTOR = dg.in_process_executor.configured({"step_dependency_config": {"require_upstream_step_success": False}})


def build_definitions(home: Home) -> dg.Definitions:
    core = Specs(Tenant.of(home, CORE))
    databases = [core, *(Specs(Tenant.of(home, code)) for code in home.clients)]
    assets = [refresh_assets(specs, core) for specs in databases]
    for mistake in home.mistakes.values():
        dg.get_dagster_logger().error(f"A client is left out of the graph. {mistake}")
    refreshing = dg.Definitions(
        assets=[*assets, *(source for specs in databases for source in (*specs.sources, *specs.custom.sources))],
        jobs=list(map(refresh_job, databases, assets)),
        schedules=[schedule for specs in databases for schedule in schedules(specs.tenant)],
        sensors=[*platform_sensors(home), *(catch_up_sensor(home, code) for code in home.clients)],
        resources=resources(home),
        executor=EXECUTOR,
    )
    return dg.Definitions.merge(refreshing, *(review_definitions(specs.tenant) for specs in databases[1:]))
