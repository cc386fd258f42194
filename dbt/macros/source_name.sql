{# Of a row of control.feeds. A vendor's declared feeds are one source. An extra one, or a log, is its own. #}
{% macro source_name() -%}
    case
        {%- for name, feed in declared_feeds().items() if feed.get('is_extra') %}
        when feed = '{{ name }}' then feed
        {%- endfor %}
        when {{ is_declared('feed') }} then vendor
        else feed
    end
{%- endmacro %}
