from xo_data_dagster.run.dbt.declared import files


def test_the_files_that_follow_from_declarations_are_up_to_date():
    stale = [path.name for path, text in files().items() if not path.exists() or path.read_text("utf-8") != text]
    assert stale == [], "Run `make format`."
