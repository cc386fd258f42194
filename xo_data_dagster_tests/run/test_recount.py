from xo_data_dagster.run.dbt.manifest import manifest
from xo_data_dagster.run.publish.recount import recount
from xo_data_dagster_tests.homes import tenant_of


def test_with_nothing_new_a_tables_check_runs_again_and_a_views_says_that_it_did_not(built):
    names = ("fct_contacts_grain", "rpt_metrics_topic_daily_grain")
    _, _, checks = recount(
        tenant_of(built.root), [at for at, node in manifest()["nodes"].items() if node["name"] in names]
    )
    assert {check.name: (check.passed, "Not run again" in check.advice.get("status", "")) for check in checks} == {
        "fct_contacts_grain": (True, False),
        "rpt_metrics_topic_daily_grain": (True, True),
    }
