"""What each xo-data command does. cli.py imports these on demand, so that --help answers at once."""
