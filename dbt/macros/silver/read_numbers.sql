{# Steps for typed_rows that give <name>__number from the text in `text`. decimal_mark settles 1,234 and 1.234. #}
{% macro decimal_steps(name, text) -%}
    {%- set digits = name ~ '__digits' -%}
    {%- set lead = '[-+]?[1-9][0-9]{0,2}' -%}
    {%- set without_dollar = regexp_swap("replace(" ~ text ~ ", chr(8722), '-')", '^(-?)[$] ?', '$1') -%}
    {%- set number -%}
        case
            when decimal_mark = ',' and {{ regexp_is(digits, lead ~ '([.][0-9]{3})+') }}
                then replace({{ digits }}, '.', '')
            when {{ regexp_is(digits, '[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,2})?') }}
                then {{ digits }}
            when {{ regexp_is(digits, lead ~ ',[0-9]{3}') }}
                then replace({{ digits }}, ',', case decimal_mark when ',' then '.' when '.' then '' end)
            when {{ regexp_is(digits, lead ~ '(,[0-9]{3})+([.][0-9]+)?') }}
                then replace({{ digits }}, ',', '')
            when {{ regexp_is(digits, '([-+]?[0-9]+|' ~ lead ~ '([.][0-9]{3})+),[0-9]+') }}
                then replace(replace({{ digits }}, '.', ''), ',', '.')
        end
    {%- endset -%}
    {{ return([
        {digits: regexp_swap(without_dollar, '[ \u00a0\u202f]([0-9]{3})', '$1')},
        {name ~ '__number': try_decimal(number)},
    ]) }}
{%- endmacro %}


{% macro number_steps(name) -%}
    {{ return(decimal_steps(name, name) + [{name ~ '__value': name ~ '__number'}]) }}
{%- endmacro %}


{% macro count_steps(name) -%}
    {%- set number = name ~ '__number' -%}
    {%- set value -%}
        case when {{ number }} >= 0 and {{ number }} = floor({{ number }}) then cast({{ number }} as bigint) end
    {%- endset -%}
    {{ return(decimal_steps(name, name) + [{name ~ '__value': value}]) }}
{%- endmacro %}


{% macro score_steps(name) -%}
    {%- set bare = name ~ '__bare' -%}
    {%- set out_of -%}
        case
            when right({{ bare }}, 1) = '%' then 100
            else {{ try_decimal(regexp_group(bare, '/ *([1-9][0-9]*)$')) }}
        end
    {%- endset -%}
    {{ return(
        [{name ~ '__worded': worded_score(name)}, {bare: 'coalesce(' ~ without_label(name ~ '__worded') ~ ', ' ~ name ~ ')'}]
        + decimal_steps(name, regexp_swap(bare, '[ \u00a0\u202f]*(%|/ *[1-9][0-9]{0,3})$'))
        + [{name ~ '__out_of': out_of, name ~ '__value': name ~ '__number'}]
    ) }}
{%- endmacro %}


{# Null for a plain number, which skips the slower steps. #}
{% macro worded_score(text) -%}
    case when not {{ regexp_is(text, '[0-9.,/%]+') }} then {{ swapped('upper(' ~ text ~ ')', [
        ('[ \u00a0\u202f\ufe0f]+', ' '), ('[\u2013\u2014]', '-'), (' OUT OF ', '/'), ('\u2b50', '\u2605'),
    ]) }} end
{%- endmacro %}


{#
    The score in "5 - Delighted", "4 stars" or "Good (4)". A label has no digit, so 4-5 is no score. Unless punctuation
    sets it off after the score, it must have a word of rating: "3 calls" is none either. Nor is a month, which is what a
    spreadsheet makes of 4/5, a unit of time, or a code for no answer.
#}
{% macro without_label(text) -%}
    {%- set score = '[0-9]+([.,][0-9]+)?( ?%| ?/ ?[0-9]+)?' -%}
    {%- set label = '[^-0-9 .,/%][^0-9]*' -%}
    {%- set rating = '(.*[^A-Z])?(STARS?|ESTRELLAS?|POINTS?|PTS|(DIS|UN|IN)?SATISF[A-Z]+|(UN)?(LIKELY|HAPPY)|(DIS)?AGREE'
        ~ '|DELIGHTED|EXCELLENT|GREAT|GOOD|OK|OKAY|FAIR|AVERAGE|NEUTRAL|POOR|BAD|TERRIBLE)([^A-Z].*)?|.*\u2605.*' -%}
    {%- set no_label = '[^A-Z]*(' ~ month_names() ~ '|[AP]M|MINS?|MINUTES?|HO?U?RS?)[^A-Z]*'
        ~ '|(.*[^A-Z])?(N/?A|NOT (APPLICABLE|RATED|SCORED)|NO (ANSWER|RESPONSE|OPINION)|KNOW|SKIPPED|HALF)([^A-Z].*)?' -%}
    case
        when {{ text }} is null or {{ regexp_is(text, no_label) }} then null
        when {{ regexp_is(text, '(\u2605 ?)+\u2606*') }} then cast(length({{ regexp_swap(text, '[^\u2605]') }}) as varchar)
        when
            {{ regexp_is(text, score ~ '( ?([-=:(]|[.)] ) ?' ~ label ~ ')?') }}
            or (
                {{ regexp_is(text, rating) }}
                and {{ regexp_is(text, score ~ ' ?' ~ label ~ '|' ~ label ~ '([(]' ~ score ~ '[)]|[-=:] ' ~ score ~ ')') }}
            )
            then {{ regexp_group(text, '(' ~ score ~ ')') }}
    end
{%- endmacro %}


{# 7:30 is minutes and seconds, or hours and minutes, and is unreadable unless duration_unit says which. #}
{% macro duration_steps(name) -%}
    {%- set clock, sixtieths, seconds = name ~ '__clock', name ~ '__sixtieths', name ~ '__seconds' -%}
    {%- set number = as_measure(name ~ '__number') -%}
    {%- set sixtieths_sql -%}
        60 * {{ as_measure(try_decimal(regexp_group(clock, '([0-9]+):[0-9.]+$'))) }}
        + {{ try_decimal(regexp_group(clock, ':([0-9.]+)$')) }}
    {%- endset -%}
    {%- set seconds_sql -%}
        case
            when {{ regexp_is(clock, '[0-9]+:[0-5][0-9]:[0-5][0-9]([.][0-9]+)?') }}
                then 3600 * {{ as_measure(try_decimal(regexp_group(clock, '^([0-9]+)'))) }} + {{ sixtieths }}
            when {{ regexp_is(clock, '[0-9]+:[0-5][0-9]([.][0-9]+)?') }}
                then {{ sixtieths }} * case duration_unit when 'minutes' then 1 when 'hours' then 60 end
            when duration_unit = 'unstated' then null
            when duration_unit = 'ms' then round({{ number }} * 0.001, 6)
            else {{ number }} * case duration_unit when 'minutes' then 60 when 'hours' then 3600 else 1 end
        end
    {%- endset -%}
    {%- set value = 'case when abs(' ~ seconds ~ ') < 1000000000 then cast(' ~ seconds ~ ' as decimal(15, 6)) end' -%}
    {{ return(
        decimal_steps(name, name)
        + [{clock: "replace(" ~ name ~ ", ',', '.')"}, {sixtieths: sixtieths_sql}, {seconds: seconds_sql}]
        + [{name ~ '__value': value}]
    ) }}
{%- endmacro %}
