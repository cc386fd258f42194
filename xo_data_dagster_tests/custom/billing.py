"""A small client with hours, scores and calls, the example, and models that use what dbt offers."""

from datetime import date
from decimal import Decimal

from xo_data_dagster_tests.homes import attempt, query, xo_data_here
from xo_data_dagster_tests.test_extending import follow
from xo_data_dagster_tests.vendors.small_home import HEADER, calls, small_home, write

CUSTOMER, WORDS = "cust-4815162342", "my-own-private-words"
INVOICE = "select month_start, item, description, quantity, unit_price, amount from custom.invoice_lines order by 2"
# The rate rises on 16 March. Before it there are 8 + 1.5 billable hours, and from it 7.25, lunch being unbilled:
# 9.5 x 24 = 228 and 7.25 x 25.50 = 184.875. QA is (90 + 97) / 2 = 93.5, which earns 3% of 412.88, or 12.3864.
BY_HAND = [
    (date(2026, 3, 1), item, description, *map(Decimal, figures))
    for item, description, *figures in (
        ("hours from 2020-01-01", "Billable hours", "9.5", "24", "228"),
        ("hours from 2026-03-16", "Billable hours", "7.25", "25.5", "184.88"),
        ("qa", "Over target", "0.03", "412.88", "12.39"),
    )
]
MODELS = {
    "macros/money.sql": "{% macro cents(amount) %}cast({{ amount }} * 100 as bigint){% endmacro %}",
    "wbp/invoice_total.sql": """
        {{ config(
            persist_docs={'relation': true, 'columns': true},
            pre_hook="create table if not exists custom.builds (model varchar)",
            post_hook="insert into custom.builds values ('{{ this.name }}')",
        ) }}
        select {{ cents('sum(amount)') }} as cents from {{ ref('invoice_lines') }}
    """,
    "wbp/total.yml": """
        models:
          - name: invoice_total
            description: What is owed.
            columns: [{name: cents, description: In cents., data_tests: [not_null]}]
    """,
    "wbp/tests/total_is_small.sql": "select * from {{ ref('invoice_total') }} where cents > 1000000",
    "wbp/shown.sql": "{{ config(materialized='view') }} select * from {{ ref('invoice_total') }}",
    "wbp/surveyed.sql": "select * from {{ source('tables', 'survey') }}",
    "core/for all/customers.sql": """
        {{ config(materialized='incremental', full_refresh=false) }}
        select distinct customer_id, '{{ var("client") }}' as client from {{ ref('fct_contacts') }}
        {% if is_incremental() %} where customer_id not in (select customer_id from {{ this }}) {% endif %}
    """,
    "marts/kiw/nor_this.sql": "select 'a term of its contract' as term",
    "kiw/not_for_wbp.sql": "select * from {{ ref('nothing_that_wbp_has') }}",
}


def billing_home(root):
    small_home(
        root,
        **calls(constants={"channel": "Phone", "queue": "Sales"}),
        time_log={"folder": "time", "duration_unit": "hours"},
        statuses={"productive": ["Available"], "billable": ["Training"], "unbilled": ["Lunch"]},
        sheets={"qa": {"file": "qa.csv"}},
    )
    write(root, "clients/kiw.yaml", "name: Kiwi", "timezone: UTC", "start_date: 2026-03-01")
    write(
        root,
        "calls/march.csv",
        HEADER,
        f"c1,2026-03-02 10:00,a1,700,{CUSTOMER},",
        "c2,2026-03-16 10:00,a2,200,cust-1000000002,",
    )
    spans = ("a1,Available,2026-03-02,8", "a2,Training,2026-03-15,1.5", "a2,Available,2026-03-16,7.25")
    write(root, "time/march.csv", "agent,status,date,duration", *spans, "a2,Lunch,2026-03-16,1")
    scores = ("2026-03-02,one@xo.example,c1,90", "2026-03-16,two@xo.example,c2,97")
    write(root, "qa.csv", "Date,Agent Email,Link,Score", *scores)
    xo_data_here(root, "init", "--client", "wbp", "--example")
    write(
        root,
        "survey.csv",
        "Customer,Call,Agent,Stars,Comment,Phone",
        f"calls:{CUSTOMER},,E1,4,{WORDS},{WORDS}",
        f",c1,E1,5,{WORDS} again,",
        "cust-1000000002,c2,E2,3,kept,555",
    )
    with (root / "clients/wbp.yaml").open("a") as client:
        roles = "{Customer: customer_id, Call: conversation_id, Comment: customer_text}"
        client.write(f"  survey: {{file: survey.csv, types: {{Agent: text, Stars: number}}, roles: {roles}}}\n")
    for name, text in MODELS.items():
        write(root, f"models/{name}", *(line.removeprefix(" " * 8) for line in text.splitlines()))
    follow("Adding a KPI for one client", root)
    return root


def build_models(root):
    """As `xo-data models` does, less Dagster."""
    return attempt(root, feeds=[], is_custom_only=True)


def built_by(outcome):
    return {name.rpartition(".")[2] for name in outcome.custom.built}


def custom(root):
    """The rows of each table and view in CUSTOM, but for the hooks' own."""
    names = query(root, "select table_name from information_schema.tables where table_schema = 'custom'")
    return {name: query(root, f'select * from custom."{name}" order by all') for (name,) in names if name != "builds"}
