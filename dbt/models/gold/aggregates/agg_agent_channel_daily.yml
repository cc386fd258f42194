models:
  - name: agg_agent_channel_daily
    description: >
      One row per day, agent and channel: agg_agent_daily by channel. A close belongs to its conversation's last
      channel.
    data_tests:
      - unique_grain:
          name: agg_agent_channel_daily_grain
          arguments: {columns: [kpi_date, eid, channel]}
    columns:
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
      - {name: channel, data_type: varchar, description: '{{ doc("channel") }}'}
      - {name: agent_id, data_type: varchar, description: '{{ doc("agent_id") }}'}
      - {name: agent_email, data_type: varchar, description: '{{ doc("agent_email") }}'}
      - {name: agent_full_name, data_type: varchar, description: '{{ doc("agent_full_name") }}'}
      - {name: team_lead, data_type: varchar, description: '{{ doc("team_lead") }}'}
      - {name: site, data_type: varchar, description: '{{ doc("site") }}'}
      - {name: contact_count, data_type: bigint, description: '{{ doc("contact_count") }}'}
      - {name: conversation_count, data_type: bigint, description: '{{ doc("conversation_count") }}'}
      - {name: unique_customer_count, data_type: bigint, description: '{{ doc("unique_customer_count") }}'}
      - {name: untagged_contact_count, data_type: bigint, description: '{{ doc("untagged_contact_count") }}'}
      - {name: timed_contact_count, data_type: bigint, description: '{{ doc("timed_contact_count") }}'}
      - {name: total_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("total_handle_time") }}'}
      - {name: avg_handle_time, data_type: "decimal(24, 6)", description: '{{ doc("avg_handle_time") }}'}
      - name: total_after_contact_time
        data_type: decimal(24, 6)
        description: '{{ doc("total_after_contact_time") }}'
      - {name: avg_aht, data_type: "decimal(24, 6)", description: '{{ doc("avg_aht") }}'}
      - {name: phone_count, data_type: bigint, description: '{{ doc("phone_count") }}'}
      - {name: total_hold_time, data_type: "decimal(24, 6)", description: '{{ doc("total_hold_time") }}'}
      - {name: avg_hold_time, data_type: "decimal(24, 6)", description: '{{ doc("avg_hold_time") }}'}
      - {name: first_response_count, data_type: bigint, description: '{{ doc("first_response_count") }}'}
      - name: total_first_response_time
        data_type: decimal(24, 6)
        description: '{{ doc("total_first_response_time") }}'
      - name: avg_first_response_time
        data_type: decimal(24, 6)
        description: '{{ doc("avg_first_response_time") }}'
      - {name: qa_count, data_type: bigint, description: '{{ doc("qa_count") }}'}
      - {name: total_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("total_qa_score") }}'}
      - {name: avg_qa_score, data_type: "decimal(24, 6)", description: '{{ doc("avg_qa_score") }}'}
      - {name: csat_count, data_type: bigint, description: '{{ doc("csat_count") }}'}
      - {name: total_csat, data_type: "decimal(24, 6)", description: '{{ doc("total_csat") }}'}
      - {name: avg_csat, data_type: "decimal(24, 6)", description: '{{ doc("avg_csat") }}'}
      - {name: satisfied_count, data_type: bigint, description: '{{ doc("satisfied_count") }}'}
      - {name: fcr_eligible_count, data_type: bigint, description: '{{ doc("fcr_eligible_count") }}'}
      - {name: fcr_count, data_type: bigint, description: '{{ doc("fcr_count") }}'}
      - {name: fcr_rate, data_type: "decimal(24, 6)", description: '{{ doc("fcr_rate") }}'}
      - {name: chat_count, data_type: bigint, description: '{{ doc("chat_count") }}'}
      - {name: ivr_entry_count, data_type: bigint, description: '{{ doc("ivr_entry_count") }}'}
      - {name: payment_count, data_type: bigint, description: '{{ doc("payment_count") }}'}
      - {name: total_payment_amount, data_type: "decimal(24, 6)", description: '{{ doc("total_payment_amount") }}'}
      - {name: avg_payment_amount, data_type: "decimal(24, 6)", description: '{{ doc("avg_payment_amount") }}'}
      - {name: no_case_reply_count, data_type: bigint, description: '{{ doc("no_case_reply_count") }}'}
      - {name: topic_count, data_type: bigint, description: '{{ doc("topic_count") }}'}
      - {name: article_links_sent, data_type: bigint, description: '{{ doc("article_links_sent") }}'}
