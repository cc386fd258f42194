"""Typed models of the home's YAML files, with errors that name the file, the key and the fix."""
