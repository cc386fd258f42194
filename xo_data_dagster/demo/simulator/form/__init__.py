"""A QA sheet as a Google Form fills it, and the disputes that follow."""
