models:
  - name: int_case_tags
    description: >
      One row per Sprout case and tag on it or on any of its messages.
    data_tests:
      - unique_grain:
          name: int_case_tags_grain
          arguments: {columns: [case_id, tag_id]}
    columns:
      - {name: case_id, description: '{{ doc("case_id") }}'}
      - {name: tag_id, description: '{{ doc("tag_id") }}'}
      - {name: tag_name, description: "Its latest name, or else its id."}
      - name: is_topic
        description: >
          True for a LABEL tag, unless the client lists its topic tags and this is not one.
