"""The controller as a native library for each platform. `build_controller.py` writes it to `client_sdk/native`."""

from pathlib import Path

CLIENTS = Path(__file__).parents[2] / "client_sdk"
