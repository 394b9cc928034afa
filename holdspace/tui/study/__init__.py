"""A participant's screens."""
