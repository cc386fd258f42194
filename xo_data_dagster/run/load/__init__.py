"""From landing into Bronze and the control tables."""
