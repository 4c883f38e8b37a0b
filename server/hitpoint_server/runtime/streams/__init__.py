"""One client's stream: its session, what waits to be sent, and what a resume needs."""
