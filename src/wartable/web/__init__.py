"""The war table: wartable in a browser."""
