models:
  - name: metric_closes
    description: >
      One row per conversation from a source that knows its last closer, counted or not.
    columns:
      - {name: fcr, description: "1 if resolved at the first contact, 0 if only eligible."}
      - {name: payments, description: "The completed payments, if there are any."}
      - {name: payment_amount, description: '{{ doc("payment_amount") }}'}
      - {name: has_blank_close, description: "Whether it is closed, and lacks the time, the closer or the FCR flag."}
