{# A count is a figure in itself. The others are averages. #}
{% macro figure_value(metric, count, total) -%}
    case
        when {{ metric }} in {{ metrics_with('kind', 'count') }} then {{ as_measure('coalesce(' ~ total ~ ', 0)') }}
        else {{ ratio(total, count) }}
    end
{%- endmacro %}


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
    select
        marks.first_day,
        marks.marked_at,
        figures.subject_kind,
        figures.subject_id,
        figures.metric,
        {%- for state, condition in states.items() %}
        cast(coalesce(sum(case when {{ condition }} then figures.record_count end), 0) as bigint) as {{ state }}_count,
        {{ as_measure('sum(case when ' ~ condition ~ ' then figures.total end)') }} as {{ state }}_total,
        {%- endfor %}
        max(figures.published_at) as changed_at
    from {{ marks }} as marks
    inner join {{ ref('int_reported_figures') }} as figures on figures.kpi_date between marks.first_day and marks.last_day
    where figures.kept_since <= marks.publication
    group by marks.first_day, marks.marked_at, figures.subject_kind, figures.subject_id, figures.metric
{%- endmacro %}


{% macro subject_name(figures) -%}
    coalesce(agents.agent_full_name, topics.topic_name, {{ figures }}.subject_id)
{%- endmacro %}


{% macro join_subjects(figures) -%}
    left join {{ ref('dim_agent') }} as agents on {{ figures }}.subject_kind = 'agent' and {{ figures }}.subject_id = agents.eid
    left join {{ ref('dim_topic') }} as topics
        on {{ figures }}.subject_kind = 'topic' and {{ figures }}.subject_id = topics.topic_id
{%- endmacro %}
