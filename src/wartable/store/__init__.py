"""Games kept in SQLite."""
