models:
  - name: metric_work
    description: >
      One row per work session, counted or not, with what it adds to each metric of work.
    columns:
      - {name: contacts, description: Always 1.}
      - {name: aht, description: Handle plus after-contact seconds.}
      - {name: first_response, description: '{{ doc("first_response_time") }}'}
      - {name: handle_time, description: '{{ doc("handle_time") }}'}
      - {name: after_contact_time, description: '{{ doc("after_contact_time") }}'}
      - {name: hold_time, description: '{{ doc("hold_time") }}'}
