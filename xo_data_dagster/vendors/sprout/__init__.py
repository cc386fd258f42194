"""Sprout Social's messages, cases, tags and users."""
