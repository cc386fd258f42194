{# Whether a roster row is this client's. The load has decided that, by warehouse/roster_match.py. #}
{% macro is_own_roster_row(roster) -%}
    md5({{ roster }}.client) in (select own.client_hash from {{ source('control', 'roster_cells') }} as own)
{%- endmacro %}

{# Each way to find a roster row: its name, the column, and whether it is for scores, whose agent is in lower case. #}
{% macro roster_ways() %}
    {{ return([
        ('agent_id', 'agent_id', false),
        ('work_email', 'agent_email', false),
        ('eid', 'eid', false),
        ('full_name', 'own_name', false),
        ('scored_agent_id', 'agent_id', true),
        ('email', 'agent_email', true),
        ('scored_eid', 'eid', true),
        ('scored_full_name', 'own_name', true),
    ]) }}
{% endmacro %}

{#
    The EID for each `agent`, `named_by` and `kpi_date` of a CTE. The ways of naming an agent are tried in order, unless
    named_by is one of them. A score may come up to 30 days after its agent has left.
#}
{% macro agents_found(mentions, for_scores=false) -%}
    {%- set ways = {
        'account': ('scored_agent_id' if for_scores else 'agent_id', 'agent'),
        'email': ('email' if for_scores else 'work_email', 'coalesce(' ~ email_in('agent') ~ ', agent)'),
        'eid': ('scored_eid' if for_scores else 'eid', 'agent'),
        'name': ('scored_full_name' if for_scores else 'full_name', plain_name('agent')),
    } -%}
    select claims.agent, claims.named_by, claims.kpi_date, roster.eid
    from (
        {%- for way, (match_on, value) in ways.items() %}
        select *, {{ loop.index }} as way_number, '{{ match_on }}' as match_on, {{ value }} as match_value
        from {{ mentions }}
        where named_by in ('{{ way }}', 'any')
        {{ 'union all' if not loop.last }}
        {%- endfor %}
    ) as claims
    inner join {{ ref('int_roster_matches') }} as roster
        on
            claims.match_on = roster.match_on
            and claims.match_value = roster.match_value
            and claims.kpi_date between roster.from_date and roster.to_date
    qualify row_number() over (partition by claims.agent, claims.named_by, claims.kpi_date order by claims.way_number) = 1
{%- endmacro %}

{% macro plain_name(name) -%}
    {{ regexp_swap('lower(' ~ name ~ ')', '[ \u00a0]+', ' ') }}
{%- endmacro %}

{# An address, less any brackets, quotes, mailto: or punctuation around it. #}
{% macro email_pattern() -%}
    {%- set stops = '][ \t\r\n\u00a0\u200b<>(){}",;:|/@\u201c\u201d\u2018' -%}
    {%- set edge = '[^' ~ stops ~ "''\u2019.!?*-]" -%}
    {{ return('(' ~ edge ~ '[^' ~ stops ~ ']*@[^' ~ stops ~ '?]*' ~ edge ~ ')') }}
{%- endmacro %}

{# The first address in some text. #}
{% macro email_in(text) -%}
    lower({{ regexp_group(text, email_pattern()) }})
{%- endmacro %}

{% macro email_domain(email) %}{{ regexp_group(email, '@(.*)') }}{% endmacro %}

{# A CTE of roster rows, each once for every agent_id or agent_email that it lists, as `listed_value`. #}
{% macro each_listed(roster, column) -%}
    {%- set cell, pattern = {
        'agent_id': ('agent_id', '([^,;\r\n]+)'), 'agent_email': ('all_emails', email_pattern())
    }[column] -%}
    select {{ roster }}.*, {{ as_id(trimmed('cast(listed.value as varchar)')) }} as listed_value
    from {{ roster }}
    {{ join_each_match(roster ~ '.' ~ cell, pattern, 'listed') }}
{%- endmacro %}
