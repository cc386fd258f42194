"""Bronze load, locking and publishing, behind one small interface."""
