"""A real `hitpoint serve` process on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx


def environment(**settings):
    """Only the given settings, whatever the developer's shell has. It keeps away from the developer's own store."""
    settings = {"store": "memory", **settings}
    kept = {name: value for name, value in os.environ.items() if not re.match("HITPOINT_(?!CACHE_DIR)", name)}
    return kept | {f"HITPOINT_{name.upper()}": str(value) for name, value in settings.items()}


def http_client(url="", **options):
    """It lets go of an idle connection long before a server does. One reused just as it is closed would be reset."""
    limits = httpx.Limits(keepalive_expiry=0.25)
    return httpx.Client(base_url=url, timeout=120, limits=limits, trust_env=False, **options)


class ServerProcess:
    """Keyword arguments are settings, such as `api_key` or `resume_seconds`. `http` sends the key, if there is one."""

    def __init__(self, *arguments, **settings):
        self.arguments = arguments
        self.settings = {"port": 0, **settings}
        self.key = settings.get("api_key")
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "log")
        self.start()
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        self.http = http_client(self.url, headers=headers)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        """Returns when it is ready. After a stop or a kill, it comes back on the same port."""
        command = [sys.executable, "-m", "hitpoint_server", "serve", *self.arguments]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                command, env=environment(**self.settings), stdout=subprocess.PIPE, stderr=log, text=True
            )
        with self.process.stdout as output:
            self._note_address(output.readline())

    def _note_address(self, first_line):
        if (ready := re.search(r"http://\S+:(\d+)", first_line)) is None:
            self.kill()
            raise RuntimeError(f"the server didn't start:\n{self.log}")
        self.url, self.port = ready[0], int(ready[1])
        self.settings["port"] = self.port

    def stop(self, how=signal.SIGTERM):
        """Gives the exit code."""
        self.process.send_signal(how)
        try:
            return self.process.wait(30)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def metric(self, name):
        """`name` is as the metrics page has it, labels included."""
        samples = dict(line.rsplit(" ", 1) for line in self.http.get("/metrics").text.splitlines() if line[0] != "#")
        return float(samples.get(name, 0))

    def cpu_seconds(self):
        """Of all its threads so far. Linux has a clock for it, far finer than the metric."""
        if sys.platform == "linux":
            return time.clock_gettime(~self.process.pid << 3 | 2)
        return self.metric("process_cpu_seconds_total")
