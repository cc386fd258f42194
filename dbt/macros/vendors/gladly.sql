{# What versions of one work session share. A row that lacks its contact, or whose agent is no id, stands alone. #}
{% macro work_session_key() %}
    {{ return([
        'case when agent_id_text is null then coalesce(contact_session_id, record_hash) else record_hash end',
        'agent_id',
    ]) }}
{% endmacro %}

{# Whether its contact has other rows in Silver: other agents', or other versions. #}
{% macro has_sibling_sessions() -%}
    {{ shares_key(ref('work_sessions'), ['contact_session_id']) }}
{%- endmacro %}

{% macro winning_work_sessions(versions) -%}
    {{ winning_versions(
        versions,
        record=work_session_key(),
        progress=[
            'contact_session_ended_at is not null',
            'coalesce(work_session_handle_time_sec, 0) + coalesce(work_session_after_contact_time_sec, 0)',
        ],
    ) }}
{%- endmacro %}

{# Whether the client does without this report. One that is read is always in control.feeds. #}
{% macro is_left_out(feed) -%}
    not exists (
        select 1 from {{ source('control', 'feeds') }} as read_feeds
        where read_feeds.feed = '{{ feed }}' and not coalesce(read_feeds.is_left_out, false)
    )
{%- endmacro %}

{# A report's versions, each with a flag for each group of columns: true if its batch lacks any of them. #}
{% macro with_columns_lacked(feed, groups) -%}
    select
        versions.*,
        {%- for flag in groups %}
        coalesce(batches.{{ flag }}, false) as {{ flag }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref(feed) }} as versions
    left join (
        select
            {%- for flag, columns in groups.items() %}
            not ({% for column in columns %}{{ has_column(column) }}{{ ' and ' if not loop.last }}{% endfor %}) as {{ flag }},
            {%- endfor %}
            batch_id
        from {{ source('control', 'batches') }}
        where feed = '{{ feed }}'
    ) as batches on versions.batch_id = batches.batch_id
{%- endmacro %}
