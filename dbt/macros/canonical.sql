{#
    The canonical tables. A vendor supplies one with a model named stg_<vendor>__<table>, in which it has picked the
    winning versions and translated its words. It may leave out any column that it cannot know. It does not join the
    roster, shift zones, map channels or apply merges: those happen once, after the union.
#}
{% macro canonical_tables() %}
    {%- set text, instant, whole, amount = 'varchar', 'timestamp', 'bigint', 'decimal(24, 6)' -%}
    {#- Where a record came from, why the vendor leaves it out, and which of its values cannot be used. -#}
    {%- set origin = dict(
        feed=text, source_file=text, source_row=whole, row_key=text, batch_id=whole, arrived_at=instant,
        exclusion_reason=text, unreadable_values=text,
    ) -%}
    {{ return({
        'work_sessions': dict(
            origin, contact_id=text, agent_id=text, agent_named_by=text, agent_email=text, conversation_id=text,
            customer_id=text, inbox_id=text, channel_as_typed=text, direction=text, status=text, started_at=instant,
            ended_at=instant, handle_time=amount, after_contact_time=amount, hold_time=amount,
            first_response_time=amount, ivr_selection=text, article_link_count=whole,
            lacks_after_contact_time='boolean',
        ),
        'queued_contacts': dict(
            origin, contact_id=text, conversation_id=text, customer_id=text, inbox_id=text, channel_as_typed=text,
            queued_at=instant, outcome=text, waited_until=instant, ended_at=instant, agent_id=text, agent_named_by=text,
            is_in_time_at_source='boolean',
        ),
        'conversations': dict(
            origin, conversation_id=text, customer_id=text, created_at=instant, status=text, last_closed_at=instant,
            last_closer_id=text, last_channel_as_typed=text, is_fcr_eligible='boolean', is_fcr_success='boolean',
            payment_count=whole, payment_amount=amount, has_blank_close='boolean',
        ),
        'scores': dict(
            origin, is_carried='boolean', is_repeat='boolean', kpi_date='date', agent_email=text,
            channel_as_typed=text, score=amount, is_satisfied='boolean', link=text, record_id=text,
            is_auto_fail='boolean', score_before_auto_fail=amount, comment=text, scale_min=amount, scale_max=amount,
            satisfied_from=amount, repeated_row_key=text,
        ),
        'answers': dict(feed=text, row_key=text, question=text, answer=text, score=amount, fault=text),
        'time_spans': dict(
            origin, source_kind=text, source_file_number=whole, agent_id=text, agent_named_by=text, agent_email=text,
            status=text, status_group=text, started_at=instant, ended_at=instant, kpi_date='date', duration=amount,
        ),
        'conversation_events': dict(
            feed=text, conversation_id=text, event_at=instant, event_kind=text, topic_id=text, initiator_id=text,
            is_by_agent='boolean',
        ),
        'merges': dict(
            feed=text, source_file=text, source_row=whole, id_kind=text, absorbed_id=text, absorbed_into_id=text,
            merged_at=instant,
        ),
        'topics': dict(topic_id=text, topic_name=text),
        'participants': dict(conversation_id=text, customer_id=text),
        'link_targets': dict(link_id=text, conversation_id=text),
        'capabilities': dict(feed=text, capability=text),
        'unknown_days': dict(feed=text, capability=text, kpi_date='date'),
        'silver_counts': dict(feed=text, kpi_date='date', row_count=whole, latest_batch_id=whole),
        'listed_rows': dict(origin, kpi_date='date', record_id=text),
        'feed_steps': dict(feed=text, step=text, row_count=whole, gold_table=text),
        'join_rates': dict(join_name=text, row_count=whole, matched_count=whole),
        'undocumented_values': dict(feed=text, column_name=text, found_value=text, seen_at=instant, row_count=whole),
    }) }}
{% endmacro %}

{% macro union_vendors(table) -%}
    {{ union_by_name(canonical_tables()[table], declared_staging()[table]) }}
{%- endmacro %}

{#
    The models' rows in these columns and types. A column that a model lacks is null; model_name says whose a row is.
    A run names the vendors that its client lacks, and builds none of their staging. By hand, dbt builds them all.
#}
{% macro union_by_name(columns, models) -%}
    {%- call in_columns(columns) %}
        {%- for model in models if model.partition('__')[0].removeprefix('stg_') not in var('absent_vendors', []) %}
        union all by name
        select *, '{{ model }}' as model_name from {{ ref(model) }}
        {%- endfor %}
    {%- endcall %}
{%- endmacro %}

{# The caller gives the rows, each set after `union all by name`. #}
{% macro in_columns(columns) -%}
    select
        {%- for name, type in columns.items() %}
        cast({{ name }} as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from (
        select
            {%- for name, type in columns.items() %}
            cast(null as {{ type }}) as {{ name }}{{ ',' if not loop.last }}
            {%- endfor %}
        where false
        {{- caller() }}
    ) as supplied
{%- endmacro %}

{# Whether any of the client's sources can know this. int_capabilities says what each name means. #}
{% macro can_know(capability) -%}
    exists (select 1 from {{ ref('int_capabilities') }} as known where known.capability = '{{ capability }}')
{%- endmacro %}
