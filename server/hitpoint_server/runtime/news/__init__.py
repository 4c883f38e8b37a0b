"""From a level's tick to the bytes that each of its streams is sent. Nothing here does I/O."""
