{# Whether a roster row is this client's. `settings` is the client's one row of them. #}
{% macro is_own_roster_row(roster, settings) -%}
    {{ plain_name(roster ~ '.client') }} in ({{ settings }}.client_code, {{ plain_name(settings ~ '.client_name') }})
{%- endmacro %}

{% macro plain_name(name) -%}
    {{ regexp_swap('lower(' ~ name ~ ')', '[ \u00a0]+', ' ') }}
{%- endmacro %}

{# An address that is bare, or beside a name. #}
{% macro email_in(text) -%}
    lower({{ regexp_group(text, '([^ <>()",;:]+@[^ <>()",;:]+)') }})
{%- endmacro %}

{% macro email_domain(email) %}{{ regexp_group(email, '@(.*)') }}{% endmacro %}


{# The client's own agents are never on the roster, so an email's domain tells ours from theirs. #}
{% macro roster_domains() -%}
    select distinct {{ email_domain('agent_email') }} as domain_name from {{ ref('int_roster_rows') }}
{%- endmacro %}
