"""What an operator can decide. Each decision is landed, so that a rebuild repeats it."""
