"""Exports from any phone system or help desk, mapped in the client's file."""
