"""Replication: turns a level's tick into the bytes that each of its streams is sent. Nothing here does I/O."""
