import pytest

from xo_data_dagster.config.home import Home
from xo_data_dagster.errors import ConfigError
from xo_data_dagster.vendors.sheets.feeds import CSAT, QA
from xo_data_dagster.vendors.sheets.scales import whole_scales

CLIENT = "name: Acme\ntimezone: America/New_York\nstart_date: 2026-03-02\n"


def load(root, **clients):
    (root / "clients").mkdir(exist_ok=True)
    (root / "platform.yaml").write_text("roster: {file: roster.csv}")
    for code, text in clients.items():
        (root / "clients" / f"{code}.yaml").write_text(text, encoding="utf-8")
    return Home.load(root)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "`name` is missing. Add it, as in `name: Warby Parker`."),
        (CLIENT.replace("timezone", "time_zone"), "`time_zone` is not known. Did you mean `timezone`?"),
        (
            CLIENT.replace("New_York", "New York"),
            "`timezone` is not a region's time zone. Use an IANA name, such as America/New_York.",
        ),
        (CLIENT.replace("America/New_York", "EST"), "`timezone` is not a region's time zone"),
        (CLIENT.replace("03-02", "02-30"), "`start_date` is not a date. Write it as 2026-03-02."),
        (CLIENT + "name: Other", "line 4: this is not valid YAML"),
        (CLIENT + "sheets:\n\tqa: x", "line 5: this is not valid YAML"),
        (CLIENT + "sheets: {qa: qa.csv}", "`sheets.qa` needs keys and values below it"),
        (CLIENT + "sheets: {qa: [{file: a.csv}, {columns: {}}]}", "`sheets.qa[2]` needs either `file"),
        (CLIENT + "sheets: {qa: {file: [a.csv, a.csv]}}", "`sheets.qa` names one file or tab twice"),
        (
            CLIENT + "sheets: {qa: {file: a.csv, columns: {scor: T}}}",
            "`sheets.qa.columns.scor` is not known. Did you mean `score`?",
        ),
        (CLIENT + "sheets: {qa: {file: a.csv, columns: {score: Date}}}", "names the header that `date` reads"),
        (
            CLIENT + "sheets: {qa: {file: a.csv, date_order: us}}",
            "`sheets.qa.date_order` should be 'day_first' or 'month_first'.",
        ),
        (CLIENT + "sheets: {qa: {file: a.csv, encoding: ansi8}}", "`sheets.qa.encoding` is not a known encoding"),
        (
            CLIENT + "sheets: {csat: {file: a.csv, scale: {max: 10}}}",
            "`sheets.csat.scale.satisfied` needs the lowest score",
        ),
        (CLIENT + "sheets: {targets: {file: a.csv, scale: {max: 10}}}", "`sheets.targets.scale` does not apply"),
        (CLIENT + "sheets: {qa: {file: roster.csv}}", "`sheets.qa` names the roster"),
        (CLIENT + "sheets: {qa: {file: a.csv}, qa_partner: {file: a.csv}}", "names the same source as"),
        (CLIENT + "gladly: {folder: g, columns: {sessions: {}}}", "`gladly.columns.sessions` is not known"),
        (CLIENT + "gladly: {url: 'https://a.example'}", "`gladly.user_env` is missing"),
        (CLIENT + "gladly: {url: 'http://a.example'}", "`gladly.url` must start with https://"),
        (CLIENT + "sprout: {customer_id: 1, token_env: aB3-secret}", "and never the secret itself."),
        (CLIENT + "sheets: {qa: {spreadsheet: key}}", "`sheets.qa.tab` goes with `spreadsheet`"),
        (CLIENT + "checks: {min_csat_match: 90}", "`checks.min_csat_match` should be less than or equal to 1."),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(tmp_path, text, message):
    with pytest.raises(ConfigError) as raised:
        load(tmp_path, acme=text).client("acme")
    assert str(raised.value).startswith(str(tmp_path / "clients" / "acme.yaml"))
    assert message in str(raised.value)


def test_one_clients_mistake_leaves_the_others_usable(tmp_path):
    home = load(tmp_path, acme=CLIENT, broken="name: [")
    assert (list(home.clients), list(home.mistakes)) == (["acme"], ["broken"])


@pytest.mark.parametrize("code", ["core", "Acme", "a b", "x';--", "9lives"])
def test_a_code_that_cannot_name_a_database_is_refused(tmp_path, code):
    assert "the file's name is the client's code" in load(tmp_path, **{code: CLIENT}).mistakes[code]


@pytest.mark.parametrize(
    "second", ["gladly: {folder: x/../g}", "gladly: {folder: g/more}", "sheets: {qa: {file: g/qa.csv}}"]
)
def test_two_clients_may_not_name_the_same_source(tmp_path, second):
    home = load(tmp_path, acme=CLIENT + "gladly: {folder: g}", beta=CLIENT.replace("Acme", "Beta") + second)
    assert home.clients == {}
    assert "beta.yaml" in home.mistakes["acme"]


@pytest.mark.parametrize(
    "source",
    [
        "gladly: {url: 'https://a.gladly.example', user_env: A, token_env: B}",
        "sprout: {customer_id: 7, token_env: A}",
        "sheets: {qa: {spreadsheet: 'https://docs.google.com/spreadsheets/d/key/edit#gid=0', tab: QA}}",
    ],
)
def test_two_clients_may_not_name_the_same_live_source(tmp_path, source):
    assert load(tmp_path, acme=CLIENT + source, beta=CLIENT.replace("Acme", "Beta") + source).clients == {}


@pytest.mark.parametrize("name", ["Acme Inc", "ACME"])
def test_two_clients_may_not_answer_to_the_same_roster_name(tmp_path, name):
    home = load(tmp_path, acme=CLIENT.replace("Acme", "acme inc"), beta=CLIENT.replace("Acme", name))
    assert set(home.mistakes) == {"acme", "beta"}


def test_values_stay_as_typed(tmp_path):
    text = CLIENT.replace("Acme", "No") + "gladly:\nsheets: {qa: {file: a.csv, columns: {Score: 007}}}"
    client = load(tmp_path, acme="\ufeff" + text).client("acme")
    assert (client.name, client.gladly) == ("No", None)
    assert client.sheets.parts(QA)[0].layout(QA).headers == {"score": "007"}


def test_a_scale_keeps_the_default_lowest_score(tmp_path):
    client = load(tmp_path, acme=CLIENT + "sheets: {csat: {file: a.csv, scale: {max: 10, satisfied: 9}}}").client(
        "acme"
    )
    [scale] = whole_scales(CSAT, client.sheets.parts(CSAT)[0].scale)
    assert (scale.min, scale.max, scale.satisfied) == (1, 10, 9)
