{% set words = flag_words() %}
{% set known = [words.auto_fail, words.yes, words.no, words.out, words.other] | join('|') %}
{% set most_values = 12 %}
{% set length = "split_part(rest, ':', 1)" %}

with sheet_rows as (
    select feed, source_file, is_auto_fail, other_cells from ({{ scored_versions() }}) as sheets
    where valid_to_batch_id is null and not is_filtered
),

-- In other_cells, each cell that is filled stands as label=length:text.
found as (
    select
        unread.feed,
        unread.header,
        unread.label,
        sheet_rows.is_auto_fail,
        split_part(' ' || coalesce(sheet_rows.other_cells, ''), ' ' || unread.label || '=', 2) as rest
    from sheet_rows
    inner join {{ source('control', 'unread_columns') }} as unread
        on sheet_rows.feed = unread.feed and sheet_rows.source_file = unread.source_file
),

cells as (
    select
        feed,
        header,
        label,
        is_auto_fail,
        coalesce(substr(rest, length({{ length }}) + 2, {{ try_integer(length) }}), '') as cell
    from found
),

cell_values as (
    select
        feed,
        label,
        min(header) as header,
        upper(cell) as word,
        min(cell) as cell,
        count(*) as row_count,
        {{ count_where('is_auto_fail') }} < count(*) as keeps_points,
        count(is_auto_fail) = count(*) as has_auto_fail_setting
    from cells
    group by feed, label, upper(cell)
),

described as (
    select
        feed,
        label,
        min(header) as header,
        {{ count_where("word <> ''") }} as value_count,
        {{ count_where('keeps_points and ' ~ regexp_is('word', words.auto_fail)) }} as auto_fail_count,
        -- Once `auto_fail` is set, only a yes that it has missed is news.
        count(
            case
                when not keeps_points or word = '' or {{ regexp_is('word', words.no) }} then null
                when not has_auto_fail_setting or {{ regexp_is('word', words.yes) }} then 1
            end
        ) as raised_count,
        {% for kind in ['yes', 'plainly_out', 'out'] %}
            {{ count_where(regexp_is('word', words[kind])) }} as {{ kind }}_count,
        {% endfor %}
        count(*) > 1 as does_vary
    from cell_values
    group by feed, label
),

-- A column shows itself by its header, or by a word such as Void among a few values. Only surveys never fail.
suspects as (
    select
        *,
        case
            when feed <> 'csat' and {{ regexp_is('label', words.auto_fail_header) }} and raised_count > 0
                then 'auto_fail'
            when {{ regexp_is('label', words.leave_out_header) }} and yes_count > 0 then 'leave_out'
            when {{ regexp_is('label', words.status_header) }} and (value_count > 1 or out_count > 0) then 'status'
            when {{ regexp_is('label', words.kind_header) }} and out_count > 0 then 'status'
            when value_count <= {{ most_values }} and plainly_out_count > 0 then 'status'
            when value_count <= {{ most_values }} and auto_fail_count > 0 and feed <> 'csat' then 'auto_fail'
        end as kind
    from described
    where does_vary
),

-- Any cell may hold a customer's words. So a value is told only if it is a word that we know, or an auditor's status.
told as (
    select
        suspects.feed,
        suspects.header,
        suspects.kind,
        cell_values.row_count,
        case
            when cell_values.word = '' or {{ regexp_is('cell_values.word', known) }} then cell_values.cell
            when
                suspects.feed <> 'csat' and {{ regexp_is('suspects.label', words.status_header) }}
                and suspects.value_count <= {{ most_values }}
                and {{ regexp_is('cell_values.cell', '[^ ;]{1,15}( [^ ;]{1,15})?') }}
                then cell_values.cell
        end as cell,
        case suspects.kind
            when 'auto_fail' then {{ regexp_is('cell_values.word', words.auto_fail ~ '|' ~ words.yes) }}
            when 'leave_out' then not {{ regexp_is('cell_values.word', words.yes) }}
            else not {{ regexp_is('cell_values.word', words.out) }}
        end as is_to_list
    from suspects
    inner join cell_values on suspects.feed = cell_values.feed and suspects.label = cell_values.label
    where suspects.kind is not null
),

tallies as (
    select
        feed,
        header,
        kind,
        coalesce(nullif(cell, ''), case when cell = '' then '(blank)' else '(other values)' end)
        || ' ' || cast(sum(row_count) as varchar) as tally,
        max(case when is_to_list then {{ as_yaml('cell') }} end) as listed
    from told
    group by feed, header, kind, cell
),

joined as (
    select
        feed,
        header,
        kind,
        {{ as_yaml('header') }} as typed_header,
        replace({{ joined_text('tally') }}, '; ', ', ') as counts,
        '[' || coalesce(replace({{ joined_text('listed') }}, '; ', ', '), '...') || ']' as listed
    from tallies
    group by feed, header, kind
)

select
    feed,
    header,
    case when kind = 'auto_fail' then 'an auto-fail flag' else 'a status' end as looks_like,
    counts,
    case
        when kind = 'auto_fail' then 'auto_fail: {column: ' || typed_header || ', values: ' || listed || '}'
        else 'where: {' || typed_header || ': ' || listed || '}'
    end as line_to_read,
    'ignore: [' || typed_header || ']' as line_to_ignore
from joined
