# Settings that all clients share. Paths are relative to this folder.

# Who works for which client, and when.
roster: {file: sources/roster.csv}
