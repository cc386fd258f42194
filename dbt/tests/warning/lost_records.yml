data_tests:
  - name: lost_records
    description: >-
      Published records that have stopped counting in the past seven days, too few at a time to be held back. Merges,
      later versions and an operator's decisions are no loss.
    config:
      meta:
        dagster: {ref: {name: rpt_restatements}}
        fault: [records, month, reason, lost_count]
        summary: >-
          Published records that have stopped counting: {lost_count:,}.
        subject: "{lost_count:,} {records} of {month:%B %Y}, {reason}: {source}, row {first_row}"
        effect: Those days have fewer than they had.
        next: If that was not meant, mend the sheet, the roster or the setting. int_lost_records lists each one.
