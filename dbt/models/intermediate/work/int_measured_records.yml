models:
  - name: int_measured_records
    description: >
      One row per counted record and each of its topics, with the whole of its measures.
    data_tests:
      - unique_grain:
          name: int_measured_records_grain
          arguments: {columns: [record_kind, record_id, topic_id]}
          config: {tags: [development]}
    columns:
      - {name: record_kind, description: "work_sessions, replies, qa_internal, qa_partner, csat or closes."}
      - {name: record_id, description: Identifies the record within its kind.}
      - {name: kpi_date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, description: '{{ doc("eid") }}'}
      - {name: channel, description: '{{ doc("channel") }}'}
      - {name: inbox_id, description: '{{ doc("queued_inbox_id") }}'}
      - {name: topic_id, description: '{{ doc("tree_topic_id") }}'}
      - {name: contact_count, description: '{{ doc("contact_count") }}'}
      - {name: timed_contact_count, description: '{{ doc("timed_contact_count") }}'}
      - {name: total_handle_time, description: '{{ doc("total_handle_time") }}'}
      - {name: total_after_contact_time, description: '{{ doc("total_after_contact_time") }}'}
      - {name: phone_count, description: '{{ doc("phone_count") }}'}
      - {name: total_hold_time, description: '{{ doc("total_hold_time") }}'}
      - {name: first_response_count, description: '{{ doc("first_response_count") }}'}
      - {name: total_first_response_time, description: '{{ doc("total_first_response_time") }}'}
      - {name: qa_internal_count, description: '{{ doc("qa_internal_count") }}'}
      - {name: total_qa_internal_score, description: '{{ doc("total_qa_internal_score") }}'}
      - {name: qa_partner_count, description: '{{ doc("qa_partner_count") }}'}
      - {name: total_qa_partner_score, description: '{{ doc("total_qa_partner_score") }}'}
      - {name: csat_count, description: '{{ doc("csat_count") }}'}
      - {name: total_csat, description: '{{ doc("total_csat") }}'}
      - {name: satisfied_count, description: '{{ doc("satisfied_count") }}'}
      - {name: fcr_eligible_count, description: '{{ doc("fcr_eligible_count") }}'}
      - {name: fcr_count, description: '{{ doc("fcr_count") }}'}
      - {name: payment_count, description: '{{ doc("payment_count") }}'}
      - {name: total_payment_amount, description: '{{ doc("total_payment_amount") }}'}
      - {name: squared_aht, description: '{{ doc("sum_of_squares") }}'}
      - {name: squared_first_response_time, description: '{{ doc("sum_of_squares") }}'}
      - {name: squared_qa_internal_score, description: '{{ doc("sum_of_squares") }}'}
      - {name: squared_qa_partner_score, description: '{{ doc("sum_of_squares") }}'}
      - {name: squared_csat, description: '{{ doc("sum_of_squares") }}'}
      - {name: topic_count, description: '{{ doc("linked_topic_count") }}'}
      - {name: is_first_topic, description: '{{ doc("is_first_topic") }}'}
      - {name: is_first_of_parent, description: '{{ doc("is_first_of_parent") }}'}
