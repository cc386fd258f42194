data_tests:
  - name: unapplied_adjustments
    description: Adjustments that are pending, or that match no record or several.
    config:
      meta:
        dagster: {ref: {name: rpt_adjustments}}
        fault: [source_file, fault]
        summary: >-
          Adjustments that change nothing: {failure_count:,}.
        subject: "{source_file} row {source_row} is {state}: {fault}"
        effect: Their records count as they did.
        next: Correct or delete those rows. rpt_fix_list says what each needs.
