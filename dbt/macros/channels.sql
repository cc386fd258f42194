{# Spellings are compared on letters and digits alone. The two ranges keep accented letters and other scripts. #}
{% macro spelling_key(text) -%}
    {{ regexp_swap('upper(' ~ text ~ ')', '[^A-Z0-9\u00c0-\u1fff\u3040-\ud7a3]') }}
{%- endmacro %}

{% macro join_channel_spellings(typed) -%}
    left join {{ ref('int_channel_spellings') }} as spellings on {{ spelling_key(typed) }} = spellings.spelling_key
{%- endmacro %}

{# It needs join_channel_spellings. #}
{% macro standard_channel(typed) -%}
    coalesce(spellings.channel, {{ typed }}, 'Unknown')
{%- endmacro %}
