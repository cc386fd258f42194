{# Each `version_key` of a CTE, with every EID that its column names on any day, in any of the roster's ways. #}
{% macro people_named(adjustments, column) -%}
    {#- A name may have an address or a title after it, or be written "Dos, Bo". -#}
    {%- set name = regexp_swap(plain_name(column), ' ?([(<].*| - .*)') -%}
    select distinct typed.version_key, known.eid
    from (
        {%- for spelling in [
            'coalesce(' ~ email_in(column) ~ ', ' ~ plain_name(column) ~ ')',
            regexp_swap(name, ' ?,.*'),
            regexp_swap(name, '^([^,]+), ?([^,]+)$', '$2 $1'),
        ] %}
        select version_key, {{ spelling }} as spelling from {{ adjustments }}
        {{ 'union' if not loop.last }}
        {%- endfor %}
    ) as typed
    inner join (
        select eid, lower(match_value) as spelling from {{ ref('int_roster_matches') }}
        union
        -- A name that two people have may be either's.
        select eid, {{ plain_name('agent_full_name') }} as spelling from {{ ref('int_agent_descriptions') }}
    ) as known on {{ without_accents('typed.spelling') }} = {{ without_accents('known.spelling') }}
{%- endmacro %}


{% macro without_accents(lower_case) -%}
    translate({{ lower_case }}, 'áàâãäéèêëíìîïóòôõöúùûüñç', 'aaaaaeeeeiiiiooooouuuunc')
{%- endmacro %}


{#
    Why an adjustment changes nothing, in the order in which they are tried: its state, what is wrong, and what to do.
    These words reach alerts, so they never quote Record or Reason.
#}
{% macro adjustment_faults() %}
    {%- set value = "coalesce(chr(34) || left(typed_value, 80) || chr(34), 'blank')" -%}
    {{ return([
        ('approver is null', 'pending', "'it has no approver'", "'Fill in Approver once it is approved'"),
        (
            'approved_on is null', 'pending', "'Approved On is blank, or is no date'",
            "'Type the day on which it was approved'",
        ),
        (
            "coalesce(action, '') not in ('exclude', 'rescore', 'reassign')", 'pending', "'its action is not known'",
            "'Make Action exclude, rescore or reassign'",
        ),
        (
            "coalesce(feed, '') not in ('qa', 'qa_partner', 'csat')", 'unmatched', "'its feed is not known'",
            "'Make Feed qa, qa_partner or csat'",
        ),
        ('has_bad_narrowing_date', 'unmatched', "'its Date cannot be read'", "'Correct Date, or clear it'"),
        (
            'match_count = 0 and left_out_as is not null', 'unmatched',
            "'its record is left out of ' || feed || ' already, as ' || left_out_as",
            "'Correct that row so that it counts, or delete this adjustment'",
        ),
        (
            'match_count = 0', 'unmatched', "'it matches no record of ' || feed",
            "'Copy the id or link into Record from that sheet, and check Agent Email and Date'",
        ),
        (
            'match_count > 1', 'ambiguous', "'it matches ' || cast(match_count as varchar) || ' records of ' || feed",
            "'Fill in Agent Email and Date, or give the id of the record'",
        ),
        (
            "action = 'rescore' and new_score is null", 'pending',
            "'Value is ' || " ~ value ~ " || ', which is no score from ' || " ~ number_in_words('scale_min')
                ~ " || ' to ' || " ~ number_in_words('scale_max'),
            "'Type a score on the scale that the record has'",
        ),
        (
            "action = 'reassign' and new_eid is null", 'pending',
            "'Value is ' || " ~ value ~ " || ', which is nobody on the roster for that day'",
            "'Type the email of the agent, or correct the roster'",
        ),
    ]) }}
{% endmacro %}


{# 87.5 for 87.500000. #}
{% macro number_in_words(number) -%}
    rtrim(rtrim(cast({{ as_measure(number) }} as varchar), '0'), '.')
{%- endmacro %}
