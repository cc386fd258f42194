# Settings that all clients share. Paths are relative to this folder.

# Who works for which client, and when.
roster: {file: sources/roster.csv}   # or {spreadsheet: KEY, tab: Roster}

# A key that ends in _env names the environment variable that holds a secret.
# landing: {bucket: xo-data-landing}
# slack: {token_env: SLACK_TOKEN, channel: "#data-platform"}
