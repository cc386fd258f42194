"""Gladly's reports."""
