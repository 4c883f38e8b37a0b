"""HTTP connections: accepting them, and closing those whose requests never come."""
