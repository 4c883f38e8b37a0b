"""The client for plain functions and threads."""
