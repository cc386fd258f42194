"""Google Sheets, and the token endpoint in front of it."""
