{#
    Null for a spreadsheet's error, a placeholder, or a number that a spreadsheet has rounded, since many records share
    those. In an id of several parts, one such part is enough.
#}
{% macro as_id(text) -%}
    {%- set mangled = '#[A-Z0/]+[!?]|#?N/A|TBD|[0-9][0-9.,]*E[+][0-9]+' -%}
    case when not {{ regexp_is('upper(' ~ text ~ ')', 'NULL|-+|(.* )?(' ~ mangled ~ ')( .*)?') }} then {{ text }} end
{%- endmacro %}
