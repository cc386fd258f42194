{# What the vendors' staging models share. #}

{# A Silver record's part of the canonical columns that say where it came from. #}
{% macro origin() -%}
    source_file, source_row, record_hash as row_key, batch_id, date_to_warehouse as arrived_at
{%- endmacro %}

{# The latest version of each entry of a vendor's list, even one that has since left the list. #}
{% macro last_known(list, id) -%}
    select * from {{ list }}
    where {{ id }} is not null
    qualify row_number() over (
        partition by {{ id }} order by batch_id desc nulls last, source_row desc nulls last
    ) = 1
{%- endmacro %}

{# What a feed can know, for a client that has it. #}
{% macro capabilities(feed, names) -%}
    {%- for name in names %}
    select feed, '{{ name }}' as capability from {{ source('control', 'feeds') }} where feed = '{{ feed }}'
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# A vendor's join_rates. Each join: its name, a CTE of rows that should find a partner, their id, and the partner's. #}
{% macro join_rates(joins) -%}
    {%- for name, rows, id, partner, partner_id in joins %}
    select '{{ name }}' as join_name, count(*) as row_count, count(partners.partner_id) as matched_count
    from {{ rows }}
    left join (
        select distinct {{ partner_id }} as partner_id from {{ ref(partner) }}
        where {{ partner_id }} in (select {{ rows }}.{{ id }} from {{ rows }})
    ) as partners on {{ rows }}.{{ id }} = partners.partner_id
    inner join {{ source('control', 'feeds') }} as feeds
        on feeds.feed = '{{ partner }}' and not coalesce(feeds.is_left_out, false)
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# A vendor's undocumented_values. Each list: the feed, the column, the instant that dates a row, and what is expected. #}
{% macro undocumented_values(lists) -%}
    {%- for feed, column, instant, expected in lists %}
    select
        '{{ feed }}' as feed,
        '{{ column }}' as column_name,
        {{ column }} as found_value,
        date_trunc('hour', {{ instant }}) as seen_at,
        count(*) as row_count
    from {{ ref(feed) }}
    where {{ column }} in (
        {#- On an aggregate, so that each value is matched once and not in every row. #}
        select {{ column }} from {{ ref(feed) }}
        group by {{ column }}
        having not {{ regexp_is('max(' ~ column ~ ')', expected) }}
    )
    group by found_value, seen_at
    {{ 'union all' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# Of a row with `column_names`: whether the table that it came from had this column. #}
{% macro has_column(name) -%}
    contains(' ' || column_names || ' ', ' {{ name }} ')
{%- endmacro %}
