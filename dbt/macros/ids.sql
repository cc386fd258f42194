{#
    Null for a spreadsheet's error, a placeholder, or a number that a spreadsheet has rounded, since many records share
    those. In an id of several parts, one such part is enough. A label is an id that people chose, such as a queue's
    name, so NA and Pending are good ones.
#}
{% macro as_id(text, is_label=false) -%}
    {#- Errors are translated, but nearly all keep their shape: #NAME?, #¡DIV/0!, #N/D. Ticket #A12 is none. -#}
    {%- set errors = [
        '#[^0-9 ]+(/0)?[!?]', '#[^0-9 ]+/0', '#[^0-9 ]{1,2}/[^0-9 ]{1,4}', '##+', 'ERR:[0-9]{3}',
        '#(NV|YOK|HIÁNYZIK|NENÍ_K_DISPOZICI|GETTING_DATA|ERROR|DELETED)',
    ] -%}
    {%- set mangled = (errors + ['N/A', 'TBD', '[-+]?[0-9][0-9.,]*E[+][0-9]+']) | join('|') -%}
    {%- set blanks = ['NULL', 'TB[ACD]', 'T[.]B[.][ACD][.]{0,1}', 'N[./][AD][.]{0,1}', '[-–—?._]+'] -%}
    {%- set words = ['NA', 'NAN', 'NIL', 'NONE', 'BLANK', 'UNKNOWN', 'UNDEFINED', 'PENDING', 'PENDIENTE', 'XXX+'] -%}
    {%- set whole = '[(<]?(' ~ (blanks + ([] if is_label else words)) | join('|') ~ ')[)>]?' -%}
    {#- After a comma or semicolon comes another id of a list, and no part of this one. -#}
    {%- set part = mangled if is_label else '(.*[^,;] )?(' ~ mangled ~ ')( .*)?' -%}
    case when not {{ regexp_is('upper(' ~ text ~ ')', whole ~ '|' ~ part) }} then {{ text }} end
{%- endmacro %}

{# unreadable_values for a row that cannot do without this column. #}
{% macro faults_needing(column) -%}
    case
        when {{ column }} is null and {{ column }}_text is null
            then '{{ column }} is blank' || coalesce('; ' || unreadable_values, '')
        else unreadable_values
    end
{%- endmacro %}
