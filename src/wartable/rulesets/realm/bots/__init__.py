"""The `realm` bots that do not search."""
