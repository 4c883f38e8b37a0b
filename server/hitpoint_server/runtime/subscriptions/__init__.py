"""Subscriptions: backends' streams that have a name, and outlive their sockets and their processes."""
