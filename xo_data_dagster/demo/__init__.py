"""What the demo needs in place of real clients."""
