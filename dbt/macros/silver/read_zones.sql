{#
    An abbreviation is one offset all year. Google Forms relies on that: it writes New York's summer time as AST.
    Where several zones share one, each offset is given with the zones in which it is meant.
#}
{% macro zone_abbreviations() %}
    {%- set americas = '(America|US|Canada|Mexico)/.*' -%}
    {{ return({
        'common': {
            '+00': 'Z UT UTC GMT WET', '+01': 'CET MEZ WEST WAT', '+02': 'CEST MESZ EET OEZ SAST CAT',
            '+03': 'EEST OESZ MSK EAT IDT TRT', '+05': 'PKT', '+05:45': 'NPT', '+07': 'ICT WIB',
            '+08': 'AWST HKT SGT PHT MYT', '+09': 'JST KST', '+09:30': 'ACST', '+10': 'AEST', '+10:30': 'ACDT',
            '+11': 'AEDT', '+12': 'NZST', '+13': 'NZDT', '-02:30': 'NDT', '-03': 'ADT BRT ART', '-03:30': 'NST',
            '-04': 'EDT', '-05': 'EST CDT COT PET', '-06': 'MDT', '-07': 'MST PDT', '-08': 'PST AKDT', '-09': 'AKST',
            '-10': 'HST',
        },
        'local': [
            ('AST', '-04', americas ~ '|Atlantic/Bermuda'),
            ('AST', '+03', 'Asia/(Riyadh|Kuwait|Qatar|Bahrain|Baghdad|Aden)'),
            ('BST', '+01', 'Europe/(London|Belfast|Dublin|Guernsey|Jersey|Isle_of_Man)'),
            ('BST', '+06', 'Asia/(Dhaka|Dacca)'),
            ('CDT', '-04', 'America/Havana'),
            ('CST', '-05', 'America/Havana'),
            ('CST', '-06', americas),
            ('CST', '+08', 'Asia/(Shanghai|Chongqing|Taipei|Macau)'),
            ('GST', '+04', 'Asia/(Dubai|Muscat)'),
            ('IST', '+05:30', 'Asia/(Kolkata|Calcutta)'),
            ('IST', '+01', 'Europe/Dublin'),
            ('IST', '+02', 'Asia/(Jerusalem|Tel_Aviv)'),
            ('PST', '+08', 'Asia/Manila'),
        ],
    }) }}
{% endmacro %}


{# What follows a time, less any name after an offset, as in JavaScript's GMT-0500 (Eastern Standard Time). #}
{% macro zone_after(clock) -%}
    case when not {{ regexp_is(clock, '[0-9:.]+ ?([AP]M)?') }} then {{ swapped(clock, [
        ('^[0-9:.]+ ?([AP]M)? ?', ''),
        ('([0-9]) ([(].*[)]|[A-Z]{3,4})$', '$1'),
        ('^[(](.+)[)]$', '$1'),
    ]) }} end
{%- endmacro %}


{# As text, such as -5, +0530 or +05:30. Without GMT or UTC, -4:00 is more likely the end of a span. #}
{% macro offset_of_zone(zone) -%}
    {%- set common = [] -%}
    {%- for offset, names in zone_abbreviations().common.items() -%}
        {%- for each in names.split() %}{% do common.append(each ~ '=' ~ offset) %}{% endfor -%}
    {%- endfor -%}
    {%- set named_offset = '(GMT|UTC)? ?[-+][01][0-9](:?[0-5][0-9])?|((GMT|UTC) ?[-+]|[+])[0-9](:[0-5][0-9])?' -%}
    {%- set home_zone = "coalesce(nullif(source_timezone, 'UTC'), client_timezone)" -%}
    case
        when {{ zone }} is null then null
        when {{ regexp_is(zone, named_offset) }} then {{ regexp_group(zone, '([-+].*)') }}
        {%- for abbreviation, offset, zones in zone_abbreviations().local %}
        when {{ zone }} = '{{ abbreviation }}' and {{ regexp_is(home_zone, zones) }} then '{{ offset }}'
        {%- endfor %}
        else nullif(split_part(split_part(' {{ common | join(" ") }}', ' ' || {{ zone }} || '=', 2), ' ', 1), '')
    end
{%- endmacro %}


{% macro offset_seconds(offset) -%}
    case when left({{ offset }}, 1) = '-' then -60 else 60 end * (
        60 * {{ try_decimal(regexp_group(offset, '([0-9]{1,2})')) }}
        + coalesce({{ try_decimal(regexp_group(offset, '[0-9]:?([0-9]{2})$')) }}, 0)
    )
{%- endmacro %}


{# These name a place, whose offset depends on the day. #}
{% macro region_of_zone(zone) -%}
    case {{ zone }}
        when 'ET' then 'America/New_York'
        when 'CT' then 'America/Chicago'
        when 'MT' then 'America/Denver'
        when 'PT' then 'America/Los_Angeles'
    end
{%- endmacro %}


{#
    Typed rows, with the remedy for each unreadable time whose zone has no common meaning. It comes before the cell's
    text, which an alert may leave off.
#}
{% macro with_zone_advice(rows) -%}
    {%- set common = (zone_abbreviations().common.values() | join(' ')).split() -%}
    {%- set shared = zone_abbreviations().local | map('first') | reject('in', common) | unique | join('|') -%}
    select * replace ({{ regexp_swap(
        'unreadable_values', ' is ("[^"]*:[0-9][^"]*[^A-Z"](' ~ shared ~ ')[)]?")',
        ' has an ambiguous zone, $2 (set timezone, or write an offset such as +05:30), and is $1'
    ) }} as unreadable_values)
    from ({{ rows }}) as typed_rows
{%- endmacro %}
