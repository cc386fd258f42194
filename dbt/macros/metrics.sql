{#
    Every metric, in the order in which pages show them. Scorecards, shares, targets, the journal, `explain` and the
    review follow from this list.

    model      In models/metrics. It has a column named for the metric, with what each record adds, or null.
    kind       count is a sum. time, score and rate are means.
    unit       How a figure is written: number, seconds, minutes or percent, to so many `places`.
    records    What its records are called.
    lacking    The reason given for a record of ours that has no value.
    rows       Which of the model's rows could count, if not all.
    beside     The metric under whose tile it is shown, for a client that has that one.
    role       volume is the count of work that heads a page; work_time adds up to a topic's hours.
    is_watched_for_losses   Whether its published records may not vanish unasked. `sheet` is theirs, if they have one.
    blanked    Which of the model's rows lack a value that no later version of a record truly takes back.
#}
{% macro metrics() %}
    {%- set ended = 'A work session counts on the day its contact ended' -%}
    {%- set evaluation = 'An evaluation counts on its own day, for its agent, whether or not its link leads anywhere.' -%}
    {%- set response = 'A response counts once, on its own day, for its agent, whether or not its conversation is found.' -%}
    {%- set qa = dict(model='metric_evaluations', kind='score', highest=100, places=1, records='evaluations') -%}
    {%- set declared = {
        'contacts': dict(
            model='metric_work', name='Contacts', kind='count', records='contacts', role='volume',
            is_watched_for_losses=true, blanked="exclusion_reason = 'still_open'",
            rule='Work sessions: calls, chats, emails and replies. ' ~ ended ~ ', once for each XO agent.',
        ),
        'aht': dict(
            model='metric_work', name='Handle time', kind='time', is_lower_better=true, unit='seconds',
            records='timed contacts', lacking='untimed', role='work_time', is_watched_for_losses=true,
            blanked='exclusion_reason is null',
            rule='Handle plus after-contact seconds, per timed work session. ' ~ ended ~ '.',
        ),
        'first_response': dict(
            model='metric_work', name='First response', kind='time', is_lower_better=true, unit='minutes', places=1,
            records='first responses', lacking='no_first_response', beside='aht', is_agents_doing=false,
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
    } -%}
    {{ return(declared) }}
{% endmacro %}

{# Other columns of those models, which the wide tables add up and no scorecard shows. #}
{% macro plain_measures() %}
    {{ return(['handle_time', 'after_contact_time', 'hold_time', 'payments', 'payment_amount']) }}
{% endmacro %}

{% macro journalled_measures() %}
    {{ return(metrics() | list + ['handle_time']) }}
{% endmacro %}
