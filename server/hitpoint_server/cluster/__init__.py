"""Whole levels spread over many hosts. Ray starts and restarts the hosts, and PostgreSQL says who owns what."""
