"""What the scenario editor and the homebrew pages work with. Their routes are in `web.routes`."""
