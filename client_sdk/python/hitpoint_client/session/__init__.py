"""All that a stream has to remember, with no I/O. The async and the blocking stream only carry its messages."""
