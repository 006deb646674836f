"""The `squad` bots that do not search."""
