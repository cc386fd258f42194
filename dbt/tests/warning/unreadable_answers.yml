data_tests:
  - name: unreadable_answers
    description: Answers to a QA form's questions that are neither Yes, No, N/A nor a number on the question's scale.
    config:
      meta:
        dagster: {ref: {name: fct_qa_answers}}
        fault: [feed, question, fault]
        summary: >-
          Answers that cannot be used: {failure_count:,}.
        subject: "{feed}, {source_file} row {source_row}: the answer to {question} {fault} ({answer_count})"
        effect: They are in no question's figures. Their evaluations still count.
        next: >-
          Correct them, or give the question its maximum under `questions`, as in `{column: Tone, max: 5}`.
