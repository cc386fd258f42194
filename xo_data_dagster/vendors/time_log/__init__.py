"""Agents' time from any phone system, workforce tool or timesheet, mapped in the client's file."""
