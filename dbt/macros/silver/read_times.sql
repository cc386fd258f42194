{#
    Steps for typed_rows that take a date, with or without a time, apart. They give <name>__day, <name>__local
    (null without a time) and <name>__at_offset (the UTC instant; null without an offset or a zone).
    date_order settles 03/04/2026. Under a time_format, the load has turned what it could read into ISO text, and
    nothing else is read.
#}
{% macro date_and_time_steps(name, text) -%}
    {%- set is_iso, written, words, clock, day, seconds, local = [
        name ~ '__is_iso', name ~ '__written', name ~ '__words', name ~ '__clock', name ~ '__day',
        name ~ '__seconds', name ~ '__local'
    ] -%}
    {%- set zone, offset, region = name ~ '__zone', name ~ '__offset', name ~ '__region' -%}
    {%- set clock_pattern = '[T ,]+([0-9]{1,2}:.*)$' -%}
    {%- set serial = '[3-7][0-9]{4}' -%}
    {%- set iso = '[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9]{1,2}:[0-9:.]+ ?(Z|[-+][0-9:]+)?)?' -%}

    {#- "at 3 p. m." becomes "3:00 PM", and a year that follows the time joins its date. -#}
    {%- set typed = swapped("replace(upper(" ~ text ~ "), chr(8722), '-')", [
        ('[ \u00a0\u202f]+(AT |OF )?', ' '),
        ('([0-9] ?[AP])[.]? ?M[.]?', '$1M'),
        (' ([0-9]{1,2}) ?([AP]M)', ' $1:00 $2'),
        ('([A-Z] [0-9]{1,2})( [0-9]{1,2}:.*) ([0-9]{4})$', '$1 $3$2'),
    ]) -%}

    {#- "MON, 2-MARCH-26" becomes "2 MARCH 2026". -#}
    {%- set date = swapped(written, [
        (clock_pattern, ''),
        ('^(MON|TUES?|WED|WEDNES|THU|THURS?|FRI|SAT|SATUR|SUN)(DAY)?[., ]+', ''),
        ('([0-9])(ST|ND|RD|TH)', '$1'),
        ('[-/., ]+', ' '),
        ('^(20[0-9]{2})([0-9]{2})([0-9]{2})$', '$1 $2 $3'),
        ('^([0-9]{4}) ([A-Z]+) ([0-9]{1,2})$', '$3 $2 $1'),
        ('^([A-Z]+) ([0-9]{1,2}) ', '$2 $1 '),
        ('^([0-9]{1,2} [0-9A-Z]+) ([0-6][0-9])$', '$1 20$2'),
        ('^([0-9]{1,2} [0-9A-Z]+) ([7-9][0-9])$', '$1 19$2'),
    ]) -%}

    {%- set day_first, month_first = try_date(words, 'DD MM YYYY'), try_date(words, 'MM DD YYYY') -%}
    {%- set day_sql -%}
        case
            when {{ is_iso }} then {{ try_date('left(' ~ written ~ ', 10)', 'YYYY-MM-DD') }}
            when {{ regexp_is(written, serial ~ '([.][0-9]+)?') }}
                then {{ add_days("cast('1899-12-30' as date)", try_integer('left(' ~ written ~ ', 5)')) }}
            when {{ regexp_is(words, '[0-9]{4} [0-9]{1,2} [0-9]{1,2}') }} then {{ try_date(words, 'YYYY MM DD') }}
            when {{ regexp_is(words, '[0-9]{1,2} (' ~ month_names() ~ ') [0-9]{4}') }}
                then {{ try_date(regexp_swap(words, '([A-Z]{3})[A-Z]+', '$1'), 'DD MON YYYY') }}
            when not {{ regexp_is(words, '[0-9]{1,2} [0-9]{1,2} [0-9]{4}') }} then null
            when date_order = 'day_first' then {{ day_first }}
            when date_order = 'month_first' then {{ month_first }}
            when {{ day_first }} <> {{ month_first }} then null
            else coalesce({{ day_first }}, {{ month_first }})
        end
    {%- endset -%}

    {%- set hour = try_decimal(regexp_group(clock, '^([0-9]+)')) -%}
    {%- set seconds_sql -%}
        case
            when {{ regexp_is(written, serial ~ '[.][0-9]+') }}
                then round({{ try_fraction('substr(' ~ written ~ ', 6)') }} * 86400.0, 3)
            when {{ zone }} is not null and coalesce({{ offset }}, {{ region }}) is null then null
            when {{ regexp_is(clock, '([01]?[0-9]|2[0-3]):[0-5][0-9](:[0-5][0-9]([.][0-9]+)?)?([^0-9:.].*)?') }}
                then
                    3600 * case
                        when {{ regexp_is(clock, '[0-9:.]+ ?AM.*') }} then case when {{ hour }} <= 12 then mod({{ hour }}, 12) end
                        when {{ regexp_is(clock, '[0-9:.]+ ?PM.*') }} then mod({{ hour }}, 12) + 12
                        else {{ hour }}
                    end
                    + 60 * {{ try_decimal(regexp_group(clock, ':([0-9]+)')) }}
                    + coalesce({{ try_decimal(regexp_group(clock, '^[0-9]+:[0-9]+:([0-9.]+)')) }}, 0)
        end
    {%- endset -%}

    {{ return([
        {is_iso: regexp_is(text, iso)},
        {written: 'case when ' ~ is_iso ~ ' then ' ~ text ~ ' when time_format is null then ' ~ typed ~ ' end'},
        {words: 'case when not ' ~ is_iso ~ ' then ' ~ date ~ ' end', clock: regexp_group(written, clock_pattern)},
        {day: day_sql, zone: zone_after(clock)},
        {offset: offset_of_zone(zone), region: region_of_zone(zone)},
        {seconds: seconds_sql},
        {local: add_seconds('cast(' ~ day ~ ' as timestamp)', seconds)},
        {name ~ '__at_offset': 'coalesce('
            ~ add_seconds(local, '-' ~ offset_seconds(offset)) ~ ', ' ~ local_to_utc(local, region) ~ ')'},
    ]) }}
{%- endmacro %}


{% macro month_names() -%}
    JAN(UARY)?|FEB(RUARY)?|MAR(CH)?|APR(IL)?|MAY|JUNE?|JULY?|AUG(UST)?|SEP(T|TEMBER)?|OCT(OBER)?|NOV(EMBER)?|DEC(EMBER)?
{%- endmacro %}


{# The text after each of these patterns has been replaced in turn. #}
{% macro swapped(text, swaps) -%}
    {{ return(swapped(regexp_swap(text, swaps[0][0], swaps[0][1]), swaps[1:]) if swaps else text) }}
{%- endmacro %}


{# A day with no time is unreadable here: midnight in the report's zone may be another day in the client's. #}
{% macro instant_steps(name) -%}
    {%- set usual, local, early = name ~ '__usual', name ~ '__local', name ~ '__early' -%}
    {%- set zone = 'source_timezone' -%}

    {#- Nearly every value has this form, and skips the slower steps. -#}
    {%- set usual_sql -%}
        case
            when {{ regexp_is(name, '[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}([.][0-9]{1,6})?Z') }}
                then {{ try_timestamp("rtrim(" ~ name ~ ", 'Z')") }}
        end
    {%- endset -%}

    {#- A local time that occurs twice is the first: the one with the offset in force three hours before. -#}
    {%- set early_sql = add_seconds(local_to_utc(add_seconds(local, -10800), zone), 10800) -%}
    {%- set instant -%}
        coalesce(
            {{ usual }},
            {{ name }}__at_offset,
            case when {{ utc_to_local(early, zone) }} = {{ local }} then {{ early }} end,
            {{ local_to_utc(local, zone) }}
        )
    {%- endset -%}
    {%- set value -%}
        case when {{ is_plausible_work_date(name ~ '__instant') }} then {{ name }}__instant end
    {%- endset -%}

    {{ return(
        [{usual: usual_sql}]
        + date_and_time_steps(name, 'case when ' ~ usual ~ ' is null then ' ~ name ~ ' end')
        + [{early: early_sql}, {name ~ '__instant': instant}, {name ~ '__value': value}]
    ) }}
{%- endmacro %}


{# A time with an offset is an instant, and gives its day in the client's zone. #}
{% macro day_steps(name, zone=none) -%}
    {%- set instant = name ~ '__at_offset' -%}
    {%- if zone -%}
        {%- set instant = 'coalesce(' ~ instant ~ ', ' ~ local_to_utc(name ~ '__local', zone) ~ ')' -%}
    {%- endif -%}
    {%- set value -%}
        case
            when extract(year from {{ name }}__day) < 1900 then null
            when {{ name }}__clock is not null and {{ name }}__seconds is null then null
            else coalesce({{ local_day(instant, 'client_timezone') }}, {{ name }}__day)
        end
    {%- endset -%}
    {{ return(date_and_time_steps(name, name) + [{name ~ '__value': value}]) }}
{%- endmacro %}


{# So is a time in a sheet that states its own zone. Its time of day is then the client's too, so that rows sort. #}
{% macro moment_steps(name) -%}
    {%- set instant = 'coalesce(' ~ name ~ '__at_offset, ' ~ local_to_utc(name ~ '__local', 'time_zone') ~ ')' -%}
    {%- set since_midnight = seconds_between(
        'cast(' ~ name ~ '__value as timestamp)', utc_to_local(instant, 'client_timezone')
    ) -%}
    {{ return(
        day_steps(name, 'time_zone') + [{name ~ '__time_of_day': 'coalesce(' ~ since_midnight ~ ', ' ~ name ~ '__seconds)'}]
    ) }}
{%- endmacro %}
