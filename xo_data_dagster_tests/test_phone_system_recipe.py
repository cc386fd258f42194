import re
import shlex

import openpyxl

from xo_data_dagster_tests.homes import query, xo_data
from xo_data_dagster_tests.manual import RECIPE

# A block, with the paragraph before it if that ends by naming a file.
BLOCK = re.compile(r"(?:(Add this\s+to\s)?`([\w/.]+)`:\n\n)?```(\w+)\n(.*?)```", re.S)


def lines_of(text):
    return [" ".join(line.split()) for line in text.splitlines()]


def test_the_steps_for_loading_a_phone_system_work_and_print_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    doctor_statuses, printed = [1, 1, 0], []
    for is_addition, name, language, text in BLOCK.findall(RECIPE.read_text("utf-8")):
        if name:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            with (tmp_path / name).open("a" if is_addition else "w", encoding="utf-8") as file:
                file.write(text)
        elif language == "text":
            assert [line for line in lines_of(text) if line not in ("...", *lines_of(printed[-1]))] == []
        else:
            for arguments in map(shlex.split, re.findall("^xo-data (.*)", text, re.M)):
                status = doctor_statuses.pop(0) if arguments[0] == "doctor" else 0
                printed.append(xo_data(tmp_path, *arguments, status=status).stdout)
    assert doctor_statuses == []
    assert "Order status" in (tmp_path / "reviews/lgs/2026-03-02.html").read_text("utf-8")
    assert "AHT: 880 / 3" in printed[-2]
    scorecard = openpyxl.load_workbook(tmp_path / "march.xlsx")["Scorecard"].values
    assert any({"QA", 180, 3, 60, 85} <= set(row) for row in scorecard)

    # Giving the log's history up, as the page on configuration says. The sheets are removed too, and keep theirs.
    scores = "select qa_score from gold.fct_qa_internal order by 1"
    before = query(tmp_path, scores, "lgs")
    client = tmp_path / "clients/lgs.yaml"
    client.write_text(client.read_text("utf-8").partition("contact_logs:")[0], "utf-8")
    xo_data(tmp_path, "withdraw", "--client", "lgs", "--feed", "calls", "--all", "--reason", "a trial", "--yes")
    assert query(tmp_path, "select count(*) from gold.fct_work_sessions", "lgs") == [(0,)]
    assert query(tmp_path, scores, "lgs") == before != []
    feeds = query(tmp_path, "select feed, is_configured from control.feeds order by feed", "lgs")
    assert feeds == [("qa", False), ("targets", False)]
