"""Pictures of a game: the SVG board, charts, printed pages and the terminal."""
