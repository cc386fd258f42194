models:
  - name: int_agent_activity
    description: >
      One row per thing that counts for an agent, in one shape for every vendor: a work session, reply, evaluation,
      response or last close. Measures of other kinds are null.
    data_tests:
      - unique_grain:
          name: int_agent_activity_grain
          arguments: {columns: [activity_kind, activity_id]}
    columns:
      - name: activity_kind
        description: >-
          work_sessions, internal_evaluations, partner_evaluations, responses, closes, replies, case_customers or
          case_topics.
      - {name: activity_id, description: Identifies it within its kind.}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: contact_id, description: '{{ doc("contact_id") }}'}
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
      - {name: is_untagged, description: True for a contact whose conversation or case has no active topic.}
      - {name: handle_time, description: '{{ doc("handle_time") }}'}
      - {name: after_contact_time, description: '{{ doc("after_contact_time") }}'}
      - {name: hold_time, description: '{{ doc("hold_time") }}'}
      - {name: first_response_time, description: '{{ doc("first_response_time") }}'}
      - {name: ivr_selection, description: '{{ doc("ivr_selection") }}'}
      - {name: qa_score, description: '{{ doc("qa_score") }}'}
      - {name: csat_score, description: '{{ doc("csat_score") }}'}
      - {name: is_satisfied, description: '{{ doc("is_satisfied") }}'}
      - {name: is_fcr_eligible, description: '{{ doc("is_fcr_eligible") }}'}
      - {name: is_fcr_success, description: '{{ doc("is_fcr_success") }}'}
      - {name: payment_count, description: '{{ doc("payment_count") }}'}
      - {name: payment_amount, description: '{{ doc("payment_amount") }}'}
      - {name: has_no_case, description: True for a reply outside any case.}
      - {name: article_link_count, description: '{{ doc("article_link_count") }}'}
      - {name: tag_id, description: '{{ doc("tag_id") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: has_gladly, description: Whether the client has Gladly.}
      - {name: has_sprout, description: Whether the client has Sprout.}
      - {name: is_ivr_reported, description: Whether the client's reports have an IVR column.}
      - {name: has_article_hosts, description: Whether the client lists article hosts.}
