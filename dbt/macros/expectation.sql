{# How many records' worth of the wider mean a thin cell borrows. #}
{% macro borrowed_records() %}{{ return(3) }}{% endmacro %}

{#
    Columns for everyone's records less the subject's own: in its cell of channel and kind of work, in the channel, and
    in all. `peers` lists the columns that those compared have in common.
#}
{% macro others_sums(peers, subject, parts) -%}
    {%- for part in parts %}
        {%- for scope, within in [('cell', ', channel, kind_of_work'), ('channel', ', channel'), ('overall', '')] %}
            sum({{ part }}) over (partition by {{ peers }}{{ within }})
            - sum({{ part }}) over (partition by {{ peers }}{{ within }}, {{ subject }}) as {{ scope }}_{{ part }},
        {%- endfor %}
    {%- endfor %}
{%- endmacro %}

{# From those columns, what the others' records predict for one record. Null where there are no others. #}
{% macro others_mean(part) -%}
    {%- set borrowed = borrowed_records() -%}
    {%- set overall = quotient('overall_' ~ part, 'overall_record_count') -%}
    {%- set channel = quotient(
        'channel_' ~ part ~ ' + ' ~ borrowed ~ ' * ' ~ overall, 'channel_record_count + ' ~ borrowed
    ) -%}
    {{ quotient('cell_' ~ part ~ ' + ' ~ borrowed ~ ' * ' ~ channel, 'cell_record_count + ' ~ borrowed) }}
{%- endmacro %}

{# Where no source has topics, the queue is what tells one kind of work from another. It needs `knowable.has_topics`. #}
{% macro kind_of_work(shares) -%}
    case
        when knowable.has_topics or {{ shares }}.topic_id <> {{ untagged() }} then {{ shares }}.topic_id
        else coalesce(nullif({{ shares }}.inbox_id, {{ unassigned() }}), {{ untagged() }})
    end
{%- endmacro %}
