"""The collision pass after the broad phase: the narrow phase, and the merge that turns contacts into events."""
