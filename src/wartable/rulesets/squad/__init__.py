"""`squad`: a few creatures, and their hit dice."""
