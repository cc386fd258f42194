{# These go through every feed that a vendor declares, so that a new one is accounted for with no more said. #}

{# A vendor's silver_counts. `anchors` gives what dates a feed's rows: an instant, or for a sheet a day. #}
{% macro silver_counts(vendor, anchors={}) -%}
    {%- for name, feed in declared_feeds().items() if feed.folder == vendor %}
    {%- set anchor = anchors.get(name, feed.time_anchor) %}
    {%- if feed.is_snapshot %}
    select
        '{{ name }}' as feed,
        cast({{ anchor or 'null' }} as date) as kpi_date,
        count(*) as row_count,
        max(valid_from_batch_id) as latest_batch_id
    from {{ ref(name) }}
    where valid_to_batch_id is null
    group by all
    {%- else %}
    {{ counts_by_day(ref(name), "'" ~ name ~ "'", anchor or 'cast(null as timestamp)') }}
    {%- endif %}
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# By the quarter hour first, since shifting every event's zone is slow, and no zone's day starts within one. #}
{% macro counts_by_day(table, feed, instant) -%}
    select
        quarters.feed,
        {{ local_day('quarters.first_at') }} as kpi_date,
        sum(quarters.row_count) as row_count,
        max(quarters.batch_id) as latest_batch_id
    from (
        select {{ feed }} as feed, min({{ instant }}) as first_at, count(*) as row_count, max(batch_id) as batch_id
        from {{ table }}
        group by feed, date_trunc('hour', {{ instant }}), floor(extract(minute from {{ instant }}) / 15)
    ) as quarters
    cross join {{ source('control', 'settings') }} as settings
    group by all
{%- endmacro %}

{# Continues a vendor's listed_rows with the filtered and unreadable rows of the feeds that no model of its own judges. #}
{% macro and_rows_of_other_feeds(vendor, judged, is_filtered='false') -%}
    {%- for name, feed in declared_feeds().items() if feed.folder == vendor and name not in judged %}
    union all by name
    select
        '{{ name }}' as feed,
        source_file,
        source_row,
        {{ sheet_row_key() if feed.is_snapshot else 'record_hash' }} as row_key,
        {{ 'valid_from' if feed.is_snapshot else 'date_to_warehouse' }} as arrived_at,
        case when {{ is_filtered }} then 'filtered' end as exclusion_reason,
        case when not {{ is_filtered }} then unreadable_values end as unreadable_values
    from {{ ref(name) }}
    where ({{ is_filtered }} or unreadable_values is not null){{ ' and valid_to_batch_id is null' if feed.is_snapshot }}
    {%- endfor %}
{%- endmacro %}

{% macro is_declared(feed) -%}
    {{ feed }} in (
        {%- for name in declared_feeds() %}
        '{{ name }}'{{ ',' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{# For a message. A survey's cell may hold a customer's words, so only its column is named. #}
{% macro fault_to_tell(rows) -%}
    case
        when {{ rows }}.feed = 'csat' and contains({{ rows }}.unreadable_values, ' is "')
            then split_part({{ rows }}.unreadable_values, ' is "', 1) || ' cannot be used'
        else {{ rows }}.unreadable_values
    end
{%- endmacro %}

{% macro sheet_row_key() -%}
    source_file || ' ' || cast(source_row as varchar)
{%- endmacro %}

{# Rows of feed_steps: the versions in Silver beyond one for each record. #}
{% macro older_versions(feed, record) -%}
    select '{{ feed }}' as feed, 'older_version' as step, count(*) - 1 as row_count
    from {{ ref(feed) }}
    group by {{ record }}
    having count(*) > 1
{%- endmacro %}

{# A row of feed_steps: how many of a Gold table's rows are this feed's. #}
{% macro in_gold(feed, table, condition='true', counted='*') -%}
    select '{{ feed }}' as feed, 'in_gold' as step, count({{ counted }}) as row_count, '{{ table }}' as gold_table
    from {{ ref(table) }}
    where {{ condition }}
{%- endmacro %}
