{# Null for a spreadsheet's error, a placeholder, or a number that a spreadsheet has rounded: many records share those. #}
{% macro as_id(text) -%}
    case
        when not {{ regexp_is('upper(' ~ text ~ ')', '#[A-Z0/]+[!?]|#?N/A|TBD|NULL|-+|[0-9][0-9.,]*E[+][0-9]+') }} then {{ text }}
    end
{%- endmacro %}
