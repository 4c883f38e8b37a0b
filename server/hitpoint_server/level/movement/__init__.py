"""Moves by name or by handle, the movement rules of actors, and corrections."""
