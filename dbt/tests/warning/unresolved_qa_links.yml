data_tests:
  - name: unresolved_qa_links
    description: How many evaluations, internal or the partner's, have a link that leads to no conversation.
    config:
      meta:
        dagster: {ref: {name: fct_qa_internal}}
        summary: >-
          {faulty_count:,} of {row_count:,} evaluations have a link that leads nowhere ({share:.1%}; the limit is
          {threshold:.1%}).
        subject: "{source_file} row {source_row}: {cause}"
        effect: They count for their agent, but under no topic.
        next: Ask the auditors to paste the conversation's link in those rows.
