"""The `battle` bots that do not search."""
