"""The sheets that people keep: roster, QA, CSAT, targets and the inbox glossary."""
