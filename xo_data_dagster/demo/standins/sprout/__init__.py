"""Sprout Social's public API."""
