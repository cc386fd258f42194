import pytest

from xo_data_dagster_tests.conftest import copy_home, made_once
from xo_data_dagster_tests.custom.conftest import billed  # noqa: F401
from xo_data_dagster_tests.homes import edit_text, run_pipeline
from xo_data_dagster_tests.review import test_periods
from xo_data_dagster_tests.vendors.small_home import write

FORMULA = '=HYPERLINK("x","Upheld for Zelda")'


@pytest.fixture(scope="session")
def april(shared_folder, isolated_environment):
    """A closed March whose target, team and hours then change, and an April with a name wherever one can be typed."""

    def build(root):
        made_once(shared_folder / "periods", test_periods.build)
        copy_home(shared_folder / "periods", root)
        edit_text(root / "targets.csv", "service_level,80%", "service_level,50%")
        edit_text(root / "sources/roster.csv", "a2,Lead A", "a2,Lead B")
        write(
            root, "time/late.csv", "agent,status,started_at,ended_at", "a2,Available,2026-03-04 15:00,2026-03-04 16:00"
        )
        edit_text(root / "sources/roster.csv", "E3,", "00417,Zoë Quill,zoe@xo.example,wbp,a4,Lead B\nE3,")
        write(
            root,
            "calls/from Yolanda.csv",
            f"{test_periods.CALLS},topics",
            "20,2026-04-02 10:00,Phone,Desk,answered,10,a4,400,Zoe Quill | Refund",
            "21,2026-04-02 11:00,Phone,Desk,answered,10,a4,401,Ask zoe@xo.example",
            "22,2026-04-21 10:00,Phone,Ours,answered,10,a1,100,Delivery",
            "23,2026-04-22 10:00,Phone,Ours,answered,10,a1,900,",
            "24,2026-04-03 10:00,Phone,Ours,answered,10,Xavier,100,",
            "25,2026-04-03 11:00,Mail for Zoe Quill,Desk,waiting,,,,",
        )
        edit_text(root / "inbox_glossary.csv", "Theirs,Theirs", "Desk,Ask Lead B,ZOE QUILL's desk,XO\nTheirs,Theirs")
        targets = "Channel,Line Of Business\naht,390,2026-04-01,,Zoe Quill's desk\nqa,90,2026-04-01,SMS,"
        edit_text(root / "targets.csv", "Channel", targets)
        with (root / "qa.csv").open("a") as qa, (root / "adjustments.csv").open("a") as adjustments:
            qa.write(
                "2026-04-02,zoe@xo.example,Wilhelmina,20,60,No\n2026-04-02,zoe@xo.example,Phone,21,ask Victor,No\n"
            )
            quoted = FORMULA.replace('"', '""')
            adjustments.write(f'qa,20,rescore,70,"{quoted}",Ursula,2026-04-03\nTobias,21,Tobias,,,,\n')
        run_pipeline(root)
        return root

    return made_once(shared_folder / "april", build)
