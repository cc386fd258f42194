"""What the graph shows, and the steps that materialize it."""
