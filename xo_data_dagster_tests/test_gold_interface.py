"""Users' own models and workbooks read Gold, so its columns stay."""

from xo_data_dagster_tests.gold_interface import broken, offered, promised


def test_no_column_that_users_may_build_on_is_removed_or_retyped():
    assert broken(promised(), offered()) == {}


def test_a_removed_or_retyped_column_is_noticed_and_a_new_one_is_allowed():
    columns = promised() | {"fct_contacts.handle_time": "varchar", "fct_contacts.added": "date"}
    del columns["agg_agent_time_daily.billable_time"]
    assert set(broken(promised(), columns)) == {"fct_contacts.handle_time", "agg_agent_time_daily.billable_time"}
