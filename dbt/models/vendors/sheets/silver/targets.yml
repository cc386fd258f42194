# Written by `make format` from the feed's declaration. Do not edit.
sources:
  - name: bronze
    tables:
      - name: gsheet_targets
        description: "The client's target for each metric, and the day it starts."

models:
  - name: targets
    description: >
      The client's target for each metric, and the day it starts. One row per version of a row, with the snapshots in
      which it stood; today's rows have no valid_to.
    data_tests:
      - unique_grain:
          name: targets_grain
          arguments: {columns: [version_key]}
      - holds_all_of_bronze:
          name: targets_holds_all_of_bronze
          arguments: {bronze: "source('bronze', 'gsheet_targets')"}
    columns:
      - {name: metric, description: "A metric of dim_metric, such as aht or csat."}
      - {name: target, description: "Seconds or m:ss, a score, or a rate from 0 to 1."}
      - {name: target_out_of, description: '{{ doc("out_of") }}'}
      - {name: target_text, description: '{{ doc("unreadable_text") }}'}
      - {name: start_date, description: "The first day it applies; blank for always."}
      - {name: start_date_text, description: '{{ doc("unreadable_text") }}'}
      - {name: channel, description: "The channel that it is for; blank for all."}
      - {name: line_of_business, description: "The line of business that it is for; blank for all."}
      - {name: is_filtered, description: "Whether `where` or `skip_rows` leaves the row out."}
      - {name: other_cells, description: '{{ doc("other_cells") }}'}
      - {name: unreadable_values, description: '{{ doc("unreadable_values") }}'}
      - {name: record_key, description: '{{ doc("record_key") }}'}
      - {name: record_hash, description: '{{ doc("record_hash") }}'}
      - {name: date_to_warehouse, description: '{{ doc("date_to_warehouse") }}'}
      - {name: source_kind, description: '{{ doc("source_kind") }}'}
      - {name: batch_id, description: '{{ doc("batch_id") }}'}
      - {name: source_file, description: '{{ doc("source_file") }}'}
      - {name: source_file_number, description: '{{ doc("source_file_number") }}'}
      - {name: source_row, description: '{{ doc("source_row") }}'}
      - {name: copy_number, description: '{{ doc("copy_number") }}'}
      - {name: valid_from_batch_id, description: '{{ doc("valid_from_batch_id") }}'}
      - {name: valid_from, description: '{{ doc("valid_from") }}'}
      - {name: valid_to_batch_id, description: '{{ doc("valid_to_batch_id") }}'}
      - {name: valid_to, description: '{{ doc("valid_to") }}'}
      - {name: version_key, description: '{{ doc("version_key") }}'}
