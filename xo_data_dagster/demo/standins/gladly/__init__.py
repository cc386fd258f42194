"""Gladly's reporting API."""
