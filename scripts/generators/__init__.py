"""A module for each language, whose `files(schema)` returns its generated files by their paths."""
