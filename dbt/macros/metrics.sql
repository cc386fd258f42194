{#
    Every metric, in the order in which pages show them. Scorecards, shares, targets, the journal, `explain` and the
    review follow from this list.

    model      In models/metrics. It has a column named for the metric, with what each record adds, or null.
    belongs_to work, by default, has agents, channels and topics. queues has channels alone, and agents has agents alone.
    kind       time, score and rate are means. count and sum are totals. A level is the total of a period's last day.
               A ratio is a total over that of the model's column <metric>__divisor. Work has only means and counts.
    per        How many of a sum's values, or of a ratio's divisor, make one: 3600 turns seconds into hours.
    unit       How a figure is written: number, seconds, minutes, hours or percent, to so many `places`.
    records    What its records are called.
    lacking    The reason given for a record of ours that has no value. `lacking_when` is SQL for a closer one.
    rows       Which of the model's rows could count, if not all.
    beside     The metric under whose tile it is shown, for a client that has that one.
    role       volume is the count of work that heads a page; work_time adds up to a topic's hours. Pages find
               the other metrics that they lay out by their roles too.
    transfers  A model of the records that count for their agent and topic, but not again for the client.
    summed_in  A model of the daily totals, where the records are too many to add up in each build.
    is_by_channel   Whether one mean over live and written channels would say nothing.
    is_opt_in  Whether a setting switches it on, so that its first figures restate nothing.
    is_watched_for_losses   Whether its published records may not vanish unasked. `sheet` is theirs, if they have one.
    blanked    Which of the model's rows lack a value that no later version of a record truly takes back.
#}
{% macro metrics() %}
    {%- set ended = 'A work session counts on the day its contact ended' -%}
    {%- set evaluation = 'An evaluation counts on its own day, for its agent, whether or not its link leads anywhere.' -%}
    {%- set response = 'A response counts once, on its own day, for its agent, whether or not its conversation is found.' -%}
    {%- set qa = dict(model='metric_evaluations', kind='score', highest=100, places=1, records='evaluations') -%}
    {%- set queued = "An inbound contact in one of XO's inboxes counts on the day it was queued, whoever answered it." -%}
    {%- set queue = dict(model='metric_queued', belongs_to='queues', places=1, is_agents_doing=false) -%}
    {%- set logged = 'A span is cut at local midnight, and where spans overlap the later one holds the time.' -%}
    {%- set hours = dict(
        model='metric_hours', belongs_to='agents', kind='sum', per=3600, unit='hours', places=1, records='spans',
        is_agents_doing=false, is_opt_in=true,
    ) -%}
    {%- set utilization = dict(
        model='metric_utilization', belongs_to='agents', kind='ratio', places=1, records='work sessions and spans',
        is_agents_doing=false, is_opt_in=true,
    ) -%}
    {%- set declared = {
        'contacts': dict(
            model='metric_work', name='Contacts', kind='count', records='contacts', role='volume',
            is_watched_for_losses=true, blanked="exclusion_reason = 'still_open'", transfers='int_transferred_sessions',
            rule='Calls, chats, emails and replies, on the day that they ended. A transferred contact counts once for '
                ~ 'the client, a channel or an inbox. Agents, teams and topics count it for each agent who worked on it.',
        ),
        'aht': dict(
            model='metric_work', name='AHT', kind='time', is_lower_better=true, unit='seconds',
            records='timed contacts', lacking='untimed', role='work_time', is_watched_for_losses=true,
            blanked='exclusion_reason is null',
            rule='Handle plus after-contact seconds, per timed work session. ' ~ ended ~ '.',
        ),
        'first_response': dict(
            model='metric_work', name='First response', kind='time', is_lower_better=true, unit='minutes', places=1,
            records='first responses', lacking='no_first_response', beside='aht', is_agents_doing=false,
            is_by_channel=true,
            rule='Seconds from an inbound contact or case to its first response, for the agent who gave it.',
        ),
        'qa': dict(
            qa, name='QA',
            rule='The mean of internal and partner evaluations, on 0 to 100. ' ~ evaluation,
        ),
        'qa_internal': dict(
            qa, name='Internal QA', rows="feed = 'qa'", beside='qa', is_watched_for_losses=true, sheet='qa',
            rule='The mean of internal evaluations, on 0 to 100. ' ~ evaluation,
        ),
        'qa_partner': dict(
            qa, name='Partner QA', rows="feed = 'qa_partner'", beside='qa', is_watched_for_losses=true, sheet='qa_partner',
            rule='The mean of partner evaluations, on 0 to 100. ' ~ evaluation,
        ),
        'auto_fail_rate': dict(
            model='metric_evaluations', name='Auto-fails', kind='rate', highest=1, is_lower_better=true, unit='percent',
            places=1, records='evaluations', rows='auto_fail_rate is not null', beside='qa', role='auto_fail',
            is_opt_in=true,
            rule='The share of evaluations that auto-failed, on the sheets that say which did. ' ~ evaluation,
        ),
        'csat': dict(
            model='metric_responses', name='CSAT', kind='score', scale_of='csat', places=2, records='responses',
            is_watched_for_losses=true, sheet='csat', rule='The mean survey score. ' ~ response,
        ),
        'satisfied': dict(
            model='metric_responses', name='Satisfied', kind='rate', highest=1, unit='percent', places=1,
            records='responses', beside='csat',
            rule='The share of survey responses that count as satisfied. ' ~ response,
        ),
        'fcr': dict(
            model='metric_closes', name='First-contact resolution', kind='rate', highest=1, unit='percent', places=1,
            records='eligible closes', lacking='not_eligible', is_watched_for_losses=true, blanked='has_blank_close',
            rule='The share of eligible conversations that the help desk holds resolved at the first contact. '
                ~ 'A conversation counts for its last closer, on the day of that close.',
        ),
        'service_level': dict(
            queue, name='Service level', kind='rate', highest=1, unit='percent', records='contacts due an answer',
            lacking='not_in_base', role='answered_in_time', is_opt_in=true,
            lacking_when="case when not has_rule then 'no_rule' when is_short_abandon then 'short_abandon' end",
            rule='Contacts answered in time, over those answered with a known wait, abandoned but not short, or '
                ~ 'unanswered past their time. ' ~ queued,
        ),
        'abandon_rate': dict(
            queue, name='Abandonment', kind='rate', highest=1, is_lower_better=true, unit='percent',
            records='offered contacts', lacking='short_abandon', role='abandonment',
            rule='Abandoned contacts over those offered, with short abandons left out of both. ' ~ queued,
        ),
        'speed_of_answer': dict(
            queue, name='Speed of answer', kind='time', is_lower_better=true, unit='minutes', records='answers',
            lacking='no_timed_answer', is_by_channel=true, role='wait',
            rule='Seconds from being queued to being answered, on the calendar. ' ~ queued,
        ),
        'backlog': dict(
            queue, model='metric_backlog', summed_in='int_backlog_levels', name='Backlog', kind='level', places=0,
            is_lower_better=true, records='waiting contacts', role='waiting',
            rule="Contacts in XO's inboxes that were neither answered nor ended when the day ended. "
                ~ 'A week or month shows its last day.',
        ),
        'productive_hours': dict(
            hours, name='Productive hours', lacking='not_productive', role='staffed_time',
            rule='Time in a productive status, added up in seconds. ' ~ logged,
        ),
        'billable_hours': dict(
            hours, name='Billable hours', lacking='not_billable', role='billed_time',
            rule='Time in a productive or billable status, added up in seconds. ' ~ logged,
        ),
        'occupancy': dict(
            utilization, name='Occupancy', unit='percent', lacking='untimed',
            rule='Handle plus after-contact seconds over productive seconds, on the days when an agent has productive '
                ~ 'time. It can pass 100%, since chats overlap.',
        ),
        'contacts_per_hour': dict(
            utilization, name='Contacts per hour', per=3600,
            rule='Work sessions per productive hour, on the days when an agent has productive time.',
        ),
    } -%}
    {{ return(declared) }}
{% endmacro %}

{# Other columns of those models, which the wide tables add up and no scorecard shows. #}
{% macro plain_measures() %}
    {{ return(['handle_time', 'after_contact_time', 'hold_time', 'payments', 'payment_amount']) }}
{% endmacro %}

{# The columns of int_metric_records that the journal follows. #}
{% macro journalled_measures() %}
    {{ return(work_metrics() | list + ['handle_time']) }}
{% endmacro %}
