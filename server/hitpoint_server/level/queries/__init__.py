"""What can be asked of a level without changing it."""
