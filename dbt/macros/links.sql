{# The id of the customer, conversation or item that a link names. #}
{% macro id_in_link(link, kind) -%}
    {{ regexp_group(link, declared_link_patterns()[kind]) }}
{%- endmacro %}

{% macro names_a_record(link) -%}
    ({% for kind in declared_link_patterns() %}{{ id_in_link(link, kind) }} is not null{{ ' or ' if not loop.last }}{% endfor %})
{%- endmacro %}

{% macro link_host(link) -%}
    lower({{ regexp_group(link, '^https://([A-Za-z0-9.-]+)' ~ declared_link_patterns().customer) }})
{%- endmacro %}

{# The last step of a URL's path: 123 in /tickets/123/?tab=notes. #}
{% macro end_of_path(link) -%}
    {{ regexp_group(link, '^[^?#]*/([^/?#]+)/?([?#].*)?$') }}
{%- endmacro %}

{# Whatever a URL ends in: 123 in ?ticket=123, or in #/tickets/123. #}
{% macro end_of_link(link) -%}
    {{ regexp_group(link, '[/=#]([^/=#&?]+)/?$') }}
{%- endmacro %}

{#
    What two spellings of one link have in common: its ids, or the number at the end of its path. Where a tail with a
    digit may hold the id instead, as in /v2?ticket=5, the whole link stands.
#}
{% macro link_key(link) -%}
    coalesce(
        nullif(''
            {%- for kind in ['customer', 'conversation', 'item'] %}
            || coalesce('/' || '{{ kind }}' || '/' || {{ id_in_link(link, kind) }}, '')
            {%- endfor %}, ''),
        {{ regexp_group(link, '^[^?#]*/([0-9]+)/?([?#].*)?$') }},
        {{ regexp_group(link, '^[^?#]*/([^/?#]*[0-9][^/?#]*)/?([?#][^0-9]*)?$') }},
        {{ link }}
    )
{%- endmacro %}

{# A link without its scheme, query or anchor. After a #, steps with a slash are part of the address. #}
{% macro address_of(link) -%}
    {{ swapped('lower(' ~ link ~ ')', [('^https?://(www[.])?|[?][^#]*|#[^/]*$', ''), ('/+$', '')]) }}
{%- endmacro %}

{# Whether one address is the other, or a short form of it: 812 or /tickets/812 for /agent/tickets/812. #}
{% macro is_same_address(one, other) -%}
    {%- set host = '^([^/]*[.][^/]*)/' -%}
    {%- set path = "'/' || " ~ regexp_swap(one, host ~ '|^/') -%}
    {%- set other_path = "'/' || " ~ regexp_swap(other, host ~ '|^/') -%}
    (
        coalesce({{ regexp_group(one, host) }} = {{ regexp_group(other, host) }}, true)
        and right({{ path }}, length({{ other_path }})) = right({{ other_path }}, length({{ path }}))
    )
{%- endmacro %}
