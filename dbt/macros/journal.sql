{#
    Each closed or reviewed period's figures by subject: as that publication had them, and as they are now. A figure
    that the journal began to keep only later is left out, since nothing says what it was.
#}
{% macro then_and_now(marks) -%}
    {%- set states = {
        'marked': 'figures.publication <= marks.publication'
            ~ ' and coalesce(figures.next_publication > marks.publication, true)',
        'current': 'figures.next_publication is null',
    } -%}
    {%- set figures_of_marks -%}
    from {{ marks }} as marks
    inner join {{ ref('int_reported_figures') }} as figures on figures.kpi_date between marks.first_day and marks.last_day
    {%- endset -%}
    select
        marks.first_day,
        marks.marked_at,
        figures.subject_kind,
        figures.subject_id,
        figures.metric,
        {%- for state, standing in states.items() %}
        {%- set condition = standing ~ ' and figures.kpi_date = coalesce(levels.' ~ state ~ '_day, figures.kpi_date)' %}
        cast(coalesce(sum(case when {{ condition }} then figures.record_count end), 0) as bigint) as {{ state }}_count,
        {{ as_measure('sum(case when ' ~ condition ~ ' then figures.total end)') }} as {{ state }}_total,
        {{ as_measure('sum(case when ' ~ condition ~ ' then figures.divisor end)') }} as {{ state }}_divisor,
        {%- endfor %}
        max(figures.published_at) as changed_at
    {{ figures_of_marks }}
    left join (
        select
            {%- for state, standing in states.items() %}
            max(case when {{ standing }} then figures.kpi_date end) as {{ state }}_day,
            {%- endfor %}
            marks.first_day,
            figures.metric
        {{ figures_of_marks }}
        where figures.metric in {{ metrics_with('kind', 'level') }} and figures.total is not null
        group by marks.first_day, figures.metric
    ) as levels on marks.first_day = levels.first_day and figures.metric = levels.metric
    where figures.kept_since <= marks.publication
    group by marks.first_day, marks.marked_at, figures.subject_kind, figures.subject_id, figures.metric
{%- endmacro %}


{#
    The client's own figures among those: the sum of its channels. Hours have none, and nor has a period that was marked
    before the journal kept channels. There it is the sum of its agents, then and now alike.
#}
{% macro client_then_and_now(by_subject) -%}
    select
        first_day,
        marked_at,
        metric,
        subject_kind as summed_from,
        {%- for state in ['marked', 'current'] %}
        cast(sum({{ state }}_count) as bigint) as {{ state }}_count,
        {{ as_measure('sum(' ~ state ~ '_total)') }} as {{ state }}_total,
        {{ as_measure('sum(' ~ state ~ '_divisor)') }} as {{ state }}_divisor,
        {%- endfor %}
        max(changed_at) as changed_at
    from {{ by_subject }}
    where subject_kind in ('channel', 'agent')
    group by first_day, marked_at, metric, subject_kind
    qualify row_number() over (partition by first_day, metric order by subject_kind <> 'channel' asc) = 1
{%- endmacro %}


{# The figure of a row of those, as `marked` or `current`. #}
{% macro value_as(state) -%}
    {{ figure_value('metric', state ~ '_count', state ~ '_total', state ~ '_divisor') }}
{%- endmacro %}


{% macro subject_name(figures) -%}
    coalesce(agents.agent_full_name, topics.topic_name, {{ figures }}.subject_id)
{%- endmacro %}


{% macro join_subjects(figures) -%}
    left join {{ ref('dim_agent') }} as agents on {{ figures }}.subject_kind = 'agent' and {{ figures }}.subject_id = agents.eid
    left join {{ ref('dim_topic') }} as topics
        on {{ figures }}.subject_kind = 'topic' and {{ figures }}.subject_id = topics.topic_id
{%- endmacro %}
