"""The machine's own Chromium, headless, and able to reach nothing but loopback."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

FLAGS = [
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--enable-unsafe-swiftshader",  # WebGL where there is no GPU.
]


@contextmanager
def chromium():
    found = (
        shutil.which(name) for name in (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    )
    if (path := next(filter(None, found), None)) is None:
        raise RuntimeError("install Chromium, or set CHROMIUM to the path of one")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path, args=FLAGS) as browser:
        yield browser
