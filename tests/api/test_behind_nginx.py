"""The manual's own nginx snippet, in a real nginx."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from tests.api.wire import ZONE_AND_BALL, Wire, brief, eventually
from tests.serving import http_client

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
pytestmark = pytest.mark.skipif(not (NGINX or os.environ.get("REQUIRE_NGINX")), reason="nginx isn't installed")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def proxy_for(server, folder):
    page = (Path(__file__).parents[2] / "docs/operations.md").read_text("utf-8")
    snippet = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1].replace("http://127.0.0.1:8700", server.url)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    paths = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    http = f"http {{ access_log off; {paths} server {{ listen 127.0.0.1:{port}; {snippet} }} }}"
    (folder / "nginx.conf").write_text(f"daemon off; master_process off; pid pid; events {{}} {http}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: is_listening(port))
            with http_client(f"http://127.0.0.1:{port}") as client:
                yield client
        finally:
            nginx.terminate()


def test_a_server_with_no_key_refuses_all_that_is_forwarded(server, new_site, tmp_path):
    site = new_site()
    with proxy_for(server, tmp_path) as proxy:
        assert proxy.get("/v1/levels").json()["code"] == "forwarded"
        assert proxy.delete(site.path, headers={"Host": "games.example"}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            Wire(f"ws://127.0.0.1:{proxy.base_url.port}{site.path}/stream")
    assert site.get()["id"] == site.id


def test_a_server_with_a_key_serves_through_it(keyed_server, site_on, tmp_path):
    site = site_on(keyed_server, ZONE_AND_BALL)
    with proxy_for(keyed_server, tmp_path) as proxy:
        assert proxy.get(site.path).status_code == 401
        url = proxy.get(site.path, headers={"Authorization": f"Bearer {keyed_server.key}"}).json()["stream_url"]
        assert url == f"ws://127.0.0.1:{proxy.base_url.port}{site.path}/stream"
        site.wires.append(wire := Wire(url).greet(token=keyed_server.key))
        assert brief(wire.tick()) == [("enter", "P", "Z")]
