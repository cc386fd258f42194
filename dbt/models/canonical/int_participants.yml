models:
  - name: int_participants
    description: >
      One row per conversation and customer, for sources whose conversations can have several.
    data_tests:
      - unique_grain:
          name: int_participants_grain
          arguments: {columns: [conversation_id, customer_id]}
    columns:
      - {name: conversation_id, description: '{{ doc("conversation_id") }}'}
      - {name: customer_id, description: '{{ doc("customer_id") }}'}
