data_tests:
  - name: merge_cycles
    description: Merges that lead back to the id they absorbed.
    config:
      meta:
        dagster: {ref: {name: int_merges}}
        summary: >-
          Merges that lie on a cycle: {failure_count:,}.
        subject: "{source_file} row {source_row}"
        effect: They are ignored, so those customers' surveys may not find their conversation.
        next: Ask the vendor which profile survived.
