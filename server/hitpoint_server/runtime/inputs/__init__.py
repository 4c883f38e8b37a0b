"""The one way into a level for batches: the input queue, then permissions, recording, applying and saving."""
