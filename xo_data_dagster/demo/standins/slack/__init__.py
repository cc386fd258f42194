"""Slack's two ways to post a message."""
