"""The server's REST routes and its websocket: a thin translation from requests to commands."""
