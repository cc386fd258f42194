"""From the sources into landing."""
