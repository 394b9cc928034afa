"""Practice cases: their schema, their loader and the built-in library."""
