{#
    A vendor's outranked_versions: those that lost to an earlier file's, and differ from it in one of the `figures`.
    Either file could be the stale one. `winners` has the row_key of each version that won.
#}
{% macro outranked_versions(feed, versions, winners, record, figures) -%}
    with contested as (
        select * from {{ versions }}
        where {{ shares_key(versions, record) }}
    ),

    rivals as (
        {{ as_last_saved('contested', record) }}
    )

    select
        {{ feed }} as feed,
        later.source_file,
        later.source_row,
        later.record_hash as row_key,
        winner.source_file as winning_file,
        winner.source_row as winning_row,
        winner.record_hash as winning_row_key
    from rivals as later
    inner join rivals as winner
        on
            later.source_file <> winner.source_file
            {%- for part in record %}
            and later.{{ part }} is not distinct from winner.{{ part }}
            {%- endfor %}
    where
        winner.record_hash in (select winners.row_key from {{ winners }} as winners)
        and (
            later.batch_id > winner.batch_id
            or (later.batch_id = winner.batch_id and later.source_file_number > winner.source_file_number)
        )
        and (
            {%- for figure in figures %}
            {{ 'or' if not loop.first }} later.{{ figure }} is distinct from winner.{{ figure }}
            {%- endfor %}
        )
{%- endmacro %}
