"""Games in play. All of this runs on the event loop, one thing at a time, so none of it needs a lock."""
