from xo_data_dagster.run.dbt.manifest import manifest


def test_tableaus_exposure_names_every_report_view():
    reports = {unique_id for unique_id in manifest()["nodes"] if unique_id.startswith("model.xo_data.rpt_")}
    assert reports
    assert set(manifest()["exposures"]["exposure.xo_data.tableau"]["depends_on"]["nodes"]) == reports
