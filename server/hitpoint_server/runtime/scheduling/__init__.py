"""When a level's work runs, and on which thread."""
