models:
  - name: int_merges
    description: >
      One row per absorbed customer or conversation, with its final survivor. An id absorbed twice follows its latest
      merge, then the greatest survivor.
    data_tests:
      - unique_grain:
          name: int_merges_grain
          arguments: {columns: [id_kind, absorbed_id]}
    columns:
      - {name: id_kind, description: customer or conversation.}
      - {name: absorbed_id, description: The id that a merge absorbed.}
      - {name: survivor_id, description: The id that finally stands for it; itself on a cycle.}
      - {name: is_on_cycle, description: "True when the merge leads back to the id it absorbed, and so is ignored."}
      - {name: merged_at, description: "When, in UTC."}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: feed, description: '{{ doc("feed") }}'}
