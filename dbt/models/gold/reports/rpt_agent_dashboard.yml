models:
  - name: rpt_agent_dashboard
    description: >
      One row per day and agent: agg_agent_daily against the client-wide targets in force that day.
    data_tests:
      - unique_grain:
          name: rpt_agent_dashboard_grain
          arguments: {columns: [kpi_date, eid]}
    columns:
      - {name: aht_target, data_type: "decimal(24, 6)", description: The aht target in force on the day.}
      - {name: aht_variance, data_type: "decimal(24, 6)", description: avg_aht minus the target. Null when either is.}
      - name: meets_aht_target
        data_type: boolean
        description: >
          Whether avg_aht is at or below the target, to six decimals.
      - {name: qa_target, data_type: "decimal(24, 6)", description: The qa target in force on the day.}
      - name: qa_variance
        data_type: decimal(24, 6)
        description: >
          avg_qa_score minus the target. Null when either is.
      - name: meets_qa_target
        data_type: boolean
        description: >
          Whether avg_qa_score is at or above the target, to six decimals.
      - {name: csat_target, data_type: "decimal(24, 6)", description: The csat target in force on the day.}
      - {name: csat_variance, data_type: "decimal(24, 6)", description: avg_csat minus the target. Null when either is.}
      - name: meets_csat_target
        data_type: boolean
        description: >
          Whether avg_csat is at or above the target, to six decimals.
      - {name: fcr_target, data_type: "decimal(24, 6)", description: The fcr target in force on the day.}
      - {name: fcr_variance, data_type: "decimal(24, 6)", description: fcr_rate minus the target. Null when either is.}
      - name: meets_fcr_target
        data_type: boolean
        description: >
          Whether fcr_rate is at or above the target, to six decimals.
      - {name: is_complete, data_type: boolean, description: '{{ doc("is_complete") }}'}
      - {name: kpi_date, data_type: date, description: '{{ doc("kpi_date") }}'}
      - {name: eid, data_type: varchar, description: '{{ doc("eid") }}'}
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
        description: >
          {{ doc("total_after_contact_time") }}
      - {name: avg_aht, data_type: "decimal(24, 6)", description: '{{ doc("avg_aht") }}'}
      - {name: phone_count, data_type: bigint, description: '{{ doc("phone_count") }}'}
      - {name: total_hold_time, data_type: "decimal(24, 6)", description: '{{ doc("total_hold_time") }}'}
      - {name: avg_hold_time, data_type: "decimal(24, 6)", description: '{{ doc("avg_hold_time") }}'}
      - {name: first_response_count, data_type: bigint, description: '{{ doc("first_response_count") }}'}
      - name: total_first_response_time
        data_type: decimal(24, 6)
        description: >
          {{ doc("total_first_response_time") }}
      - name: avg_first_response_time
        data_type: decimal(24, 6)
        description: >
          {{ doc("avg_first_response_time") }}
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
      - {name: satisfied_rate, data_type: "decimal(24, 6)", description: satisfied_count over csat_count.}
      - {name: satisfied_target, data_type: "decimal(24, 6)", description: The satisfied target in force on the day.}
      - name: satisfied_variance
        data_type: decimal(24, 6)
        description: >
          satisfied_rate minus the target. Null when either is.
      - name: meets_satisfied_target
        data_type: boolean
        description: >
          Whether satisfied_rate is at or above the target, to six decimals.
      - name: first_response_target
        data_type: decimal(24, 6)
        description: >
          The first_response target in force on the day, in seconds.
      - name: first_response_variance
        data_type: decimal(24, 6)
        description: >
          avg_first_response_time minus the target. Null when either is.
      - name: meets_first_response_target
        data_type: boolean
        description: >
          Whether avg_first_response_time is at or below the target, to six decimals.
