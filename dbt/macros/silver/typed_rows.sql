{#
    A Bronze table's rows, trimmed and typed. `columns` maps each column to one of:

        text     as typed                 instant  a UTC timestamp
        keyword  in upper case            day      a date
        id       as typed, if it is one   number   a decimal
        label    an id that people chose  count    a whole number, 0 or more
        email    an id, in lower case     flag     a boolean
        score    a decimal, and beside it <column>_out_of: 100 for 95%, 20 for 19/20
        moment   a day, and beside it <column>_seconds: the time of day in the client's zone, if written
        duration seconds, from h:mm:ss or a number in the source's duration_unit

    Three more pass on what the load worked out: `loaded` as it is, `marked` as whether it is there, and `verdict` as
    a boolean.

    A value that cannot be typed is null. Its text stays in <column>_text, and unreadable_values names it.

    Each type is a list of steps, and each step is a mapping of working columns to their SQL. The last step
    gives <column>__value. Steps run as successive selects so that no expression is written out twice.
#}
{% macro typed_rows(bronze, columns) -%}
    {%- set plain = {
        'text': '%s', 'keyword': 'upper(%s)', 'loaded': '%s', 'marked': '%s is not null',
        'verdict': 'cast(%s as boolean)'
    } -%}
    {%- set readers = {
        'instant': instant_steps, 'day': day_steps, 'moment': moment_steps, 'number': number_steps,
        'count': count_steps, 'score': score_steps, 'flag': flag_steps, 'duration': duration_steps,
        'id': id_steps, 'label': label_steps, 'email': email_steps
    } -%}
    {%- set steps = {} -%}
    {%- for name, type in columns.items() if type not in plain -%}
        {%- do steps.update({name: readers[type](name)}) -%}
    {%- endfor -%}
    {%- set depth = steps.values() | map('length') | max | default(0) -%}

    with step_0 as (
        select
            bronze.record_key,
            bronze.record_hash,
            cast(bronze.date_to_warehouse as timestamp) as date_to_warehouse,
            cast(bronze.batch_id as bigint) as batch_id,
            bronze.source_kind,
            bronze.source_file,
            cast(bronze.source_file_number as bigint) as source_file_number,
            cast(bronze.source_row as bigint) as source_row,
            bronze.date_order,
            bronze.decimal_mark,
            bronze.duration_unit,
            bronze.time_format,
            bronze.time_zone,
            {%- for name, type in columns.items() %}
            {{ 'bronze.' ~ name if type in ('loaded', 'marked', 'verdict') else trimmed('bronze.' ~ name) }} as {{ name }},
            {%- endfor %}
            settings.timezone as client_timezone,
            {#- The zone of a time with no offset. We ask vendors' APIs for UTC. #}
            case
                {%- if 'timezone_filter' in columns %}
                when {{ trimmed('bronze.timezone_filter') }} is not null then zones.name
                {%- endif %}
                when bronze.time_zone is not null then bronze.time_zone
                when bronze.source_kind = 'api' then 'UTC'
                else settings.timezone
            end as source_timezone
        from {{ bronze }} as bronze
        cross join {{ source('control', 'settings') }} as settings
        {%- if 'timezone_filter' in columns %}
        left join ({{ time_zones() }}) as zones on lower({{ trimmed('bronze.timezone_filter') }}) = lower(zones.name)
        {%- endif %}
    )

    {%- for step in range(depth) %},

    step_{{ step + 1 }} as (
        select
            *
            {%- for column_steps in steps.values() if step < column_steps | length -%}
                {%- for working_column, sql in column_steps[step].items() %},
            {{ sql }} as {{ working_column }}
                {%- endfor -%}
            {%- endfor %}
        from step_{{ step }}
    )
    {%- endfor %}

    select
        {%- for name, type in columns.items() %}
            {%- if type in plain %}
        {{ plain[type] | format(name) }} as {{ name }},
            {%- else %}
        {{ name }}__value as {{ name }},
                {%- if type == 'score' %}
        {{ name }}__out_of as {{ name }}_out_of,
                {%- elif type == 'moment' %}
        {{ as_measure(name ~ '__time_of_day') }} as {{ name }}_seconds,
                {%- endif %}
        case when {{ name }}__value is null then step.{{ name }} end as {{ name }}_text,
            {%- endif %}
        {%- endfor %}
        nullif(rtrim(''
            {%- for name in steps %}
            || coalesce(case when {{ name }}__value is null then '{{ name }} is "' || left(step.{{ name }}, 80) || '"; ' end, '')
            {%- endfor %}, '; '), '') as unreadable_values,
        record_key,
        record_hash,
        date_to_warehouse,
        source_kind,
        batch_id,
        source_file,
        source_file_number,
        source_row
    from step_{{ depth }} as step
{%- endmacro %}


{#
    Besides ordinary white space: the no-break and zero-width spaces that come with pasted text. Trimming those is
    slow, so text with a visible ASCII character at each end skips it.
#}
{% macro trimmed(text) -%}
    case
        when unicode({{ text }}) between 33 and 126 and unicode(right({{ text }}, 1)) between 33 and 126 then {{ text }}
        else nullif(trim({{ text }}, ' ' || chr(9) || chr(10) || chr(13) || chr(160) || chr(8203)), '')
    end
{%- endmacro %}


{% macro id_steps(name) %}{{ return([{name ~ '__value': as_id(name)}]) }}{% endmacro %}
{% macro label_steps(name) %}{{ return([{name ~ '__value': as_id(name, is_label=true)}]) }}{% endmacro %}
{% macro email_steps(name) %}{{ return([{name ~ '__value': 'lower(' ~ as_id(name) ~ ')'}]) }}{% endmacro %}


{% macro flag_steps(name) -%}
    {%- set value -%}
        case
            when lower({{ name }}) in ('true', 'yes', '1') then true
            when lower({{ name }}) in ('false', 'no', '0') then false
        end
    {%- endset -%}
    {{ return([{name ~ '__value': value}]) }}
{%- endmacro %}


{# A relation's rows, with the working columns of one type's steps. #}
{% macro after_steps(rows, steps) -%}
    {%- if steps -%}
    select *{% for working_column, sql in steps[-1].items() %}, {{ sql }} as {{ working_column }}{% endfor %}
    from ({{ after_steps(rows, steps[:-1]) }}) as step_{{ steps | length }}
    {%- else -%}
    select * from {{ rows }} as step_0
    {%- endif -%}
{%- endmacro %}
