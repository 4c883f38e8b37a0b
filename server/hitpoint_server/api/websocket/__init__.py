"""The websocket, from the upgrade request on. Uvicorn hands the connection over through its `ws` setting."""
