{# Silver's rows of the contact logs, each read on its own: its outcome, its times, whose it is, and its faults. #}
{% macro read_log_rows(log_rows) -%}
    select
        *,
        -- Emails and names ignore case; ids keep theirs.
        coalesce({{ email_in('agent') }}, case when contains(agent, ' ') then {{ plain_name('agent') }} else agent end)
            as agent_key,
        is_filtered or coalesce(known_outcome, '') = 'ignored' as is_set_aside,
        contact_id is null or queued_at is null or known_outcome is null or ended_at_text is not null as is_unreadable,
        nullif(rtrim(
            {%- for column in ['contact_id', 'queued_at'] %}
            {{ fault_if(column ~ ' is null and ' ~ column ~ '_text is null', column, "'blank'") }} ||
            {%- endfor %}
            {{ fault_if('known_outcome is null', 'outcome', as_typed('outcome')) }}
            || coalesce(unreadable_values || '; ', '')
            || {{ fault_if('ended_at < queued_at', 'ended_at', "'before queued_at'") }}
            || {{ fault_if('whole_wait_time < 0', 'wait_time', "'negative'") }}
            || {{ fault_if('whole_handle_time < 0', 'handle_time', "'negative'") }}
            || {{ fault_if('hold_time < 0', 'hold_time', "'negative'") }}
            || {{ fault_if('after_contact_time < 0', 'after_contact_time', "'negative'") }}, '; '
        ), '') as faults
    from (
        select
            *,
            case
                when not {{ has_column('outcome') }} then case when agent is null then 'unanswered' else 'answered' end
                when lower(outcome) in ('answered', 'abandoned', 'unanswered', 'waiting', 'ignored') then lower(outcome)
            end as known_outcome,
            case
                when {{ has_column('handle_time') }} then handle_time
                when talk_time >= 0 then talk_time + {{ at_least_zero('hold_time') }}
                else talk_time
            end as whole_handle_time,
            coalesce(
                wait_time,
                {{ seconds_between('queued_at', 'answered_at') }},
                case
                    when outcome in ('ABANDONED', 'UNANSWERED') then {{ seconds_between('queued_at', 'ended_at') }}
                end
            ) as whole_wait_time
        from {{ log_rows }}
    ) as in_our_words
{%- endmacro %}
