"""What to say, once, and Slack."""
