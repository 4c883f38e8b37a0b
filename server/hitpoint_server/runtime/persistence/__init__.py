"""What outlasts the process: the store's interface, and recordings."""
