from types import SimpleNamespace

from xo_data_dagster.run.dbt.relations import views_to_publish

# In the order of building: each model's schema, its materialization and what it reads.
MODELS = {
    "calls": ("silver", "incremental", ["source"]),
    "stg_calls": ("intermediate", "view", ["calls"]),
    "int_calls": ("intermediate", "table", ["stg_calls"]),
    "int_days": ("intermediate", "table", ["stg_calls"]),
    "int_far": ("intermediate", "view", ["int_days", "source"]),
    "int_inlined": ("intermediate", "ephemeral", ["int_far"]),
    "int_near": ("intermediate", "view", ["int_inlined"]),
    "fct_calls": ("gold", "table", ["int_calls", "stg_calls"]),
    "rpt_calls": ("gold", "view", ["fct_calls", "int_near"]),
}


def test_only_golds_views_and_those_behind_them_are_published_each_after_what_it_reads():
    nodes = {
        name: {"name": name, "schema": schema, "config": {"materialized": kind}, "depends_on": {"nodes": parents}}
        for name, (schema, kind, parents) in MODELS.items()
    }
    compiled = {
        name: SimpleNamespace(compiled_code=name, relation_name=name) for name in MODELS if name != "int_inlined"
    }
    views = views_to_publish(nodes, compiled, "wbp")
    assert list(views.queries) == [
        "intermediate.int_far",
        "intermediate.int_near",
        "gold.fct_calls",
        "gold.rpt_wbp_calls",
        "gold.rpt_calls",
    ]
    assert views.tables_read == {"intermediate.int_days", "gold.fct_wbp_calls"}
