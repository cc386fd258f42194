"""What watches runs and freshness, and raises alerts."""
