"""Users' models in Dagster: assets, checks and alerts."""

import dagster as dg
import pytest

from xo_data_dagster.alerts.state import AlertState
from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.orchestration.graph import build_definitions
from xo_data_dagster.orchestration.instance import open_instance
from xo_data_dagster.orchestration.monitoring.run_problems import read_finished_runs
from xo_data_dagster.orchestration.tags import REVIEW
from xo_data_dagster.run.custom.trial import custom_trials
from xo_data_dagster.run.custom.worksheets import worksheets
from xo_data_dagster_tests.alerts.runs import pass_run
from xo_data_dagster_tests.homes import edit_text, tenant_of, xo_data_here
from xo_data_dagster_tests.vendors.small_home import write

pytestmark = pytest.mark.xdist_group("custom")

INVOICE_LINES = dg.AssetKey(["wbp", "custom", "invoice_lines"])


def test_models_are_assets_with_lineage_and_stay_so_while_one_does_not_parse(own):
    write(own, "models/wbp/invoice_lines.sql", "{{ ref(")
    with pytest.raises(ConfigError, match=r"models/wbp/invoice_lines\.sql"):
        dict(custom_trials(tenant_of(own)))["models"]()
    graph = build_definitions(Home.load(own)).resolve_asset_graph()
    assert {key.to_user_string() for key in graph.get(INVOICE_LINES).parent_keys} == {
        "wbp/gold/agg_wbp_agent_time_daily",
        "wbp/gold/rpt_wbp_scorecard",
        "wbp/tables/bonus_bands",
        "wbp/tables/rate_card",
    }
    assert dg.AssetCheckKey(INVOICE_LINES, "one_line_per_item") in graph.asset_check_keys
    kiwis = {key.path[2] for key in graph.get_all_asset_keys() if key.path[:2] == ["kiw", "custom"]}
    assert kiwis == {"customers", "not_for_wbp", "nor_this"}


def test_a_failed_test_a_failed_model_and_an_unreadable_cell_each_alert_until_mended(own):
    def alerts():
        with open_instance(own) as instance:
            read_finished_runs(Home.load(own), instance, state)
        return {alert.problem.title: alert.problem for alert in state.open_alerts("wbp")}

    state, overlap = AlertState(), ("sources/wbp/bonus_bands.csv", "qa,On target,85,92", "qa,On target,85,99")
    edit_text(own / overlap[0], *overlap[1:])
    edit_text(own / "survey.csv", "E2,3", "E2,three")
    write(own, "models/wbp/mis-typed.sql", "selec 1")
    said = xo_data_here(own, "models", "--client", "wbp", status=1).output
    assert "Failure in test one_line_per_item (models/wbp/invoice_lines.yml)" in said
    opened = alerts()
    assert {title: problem.level for title, problem in opened.items()} == {
        "your test one_line_per_item failed": "error",
        "one of your own models or tables failed": "error",
        "tables.survey has values that cannot be read": "warning",
    }
    assert "models/wbp/mis-typed.sql" in opened["one of your own models or tables failed"].detail
    with open_instance(own) as instance:
        pass_run(instance, "wbp", assets=[["wbp", "reports", REVIEW]])
    assert alerts().keys() == opened.keys()
    edit_text(own / overlap[0], overlap[2], overlap[1])
    (own / "models/wbp/mis-typed.sql").unlink()
    xo_data_here(own, "models", "--client", "wbp")
    assert not worksheets(tenant_of(own))[0].is_stale
    assert set(alerts()) == {"tables.survey has values that cannot be read"}
