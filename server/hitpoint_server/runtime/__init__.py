"""Levels as they run in a server: their clocks, their streams, and who may do what to them."""
