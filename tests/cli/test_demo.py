import re
import signal
import socket
import subprocess
import sys

from hitpoint_client import Client
from tests.api.wire import eventually
from tests.serving import environment

# The hero's right edge is at its x + 1, and the orc's left edge at 4. The bullet is at x = 2, 3, 4 on ticks 9 to 11.
EVENTS = """\
tick 3 enter hero and orc at (4.12, 0.00), depth 0.25
tick 4 stay hero and orc at (4.25, 0.00), depth 0.50
tick 5 stay hero and orc at (4.38, 0.00), depth 0.75
tick 6 stay hero and orc at (4.25, 0.00), depth 0.50
tick 7 exit hero and orc at (4.25, 0.00), separated
tick 11 enter bullet and orc at (4.12, 0.00), depth 0.25
tick 12 exit bullet and orc at (4.12, 0.00), removed
"""


def test_the_demo_prints_each_event_and_ends_whatever_the_shell_has_set(tmp_path):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        port = taken.getsockname()[1]
        shell = environment(api_key="the real server's", port=port, store=f"sqlite:///{tmp_path}/real.db")
        shell |= {"http_proxy": f"http://127.0.0.1:{port}", "ws_proxy": f"http://127.0.0.1:{port}", "no_proxy": ""}
        command = [sys.executable, "-m", "hitpoint_server", "demo"]
        printed = subprocess.check_output(command, env=shell, stderr=subprocess.STDOUT, text=True)
    assert "Warning" not in printed
    assert [" ".join(line.split()) for line in printed.splitlines() if line.startswith(" ")] == EVENTS.splitlines()
    assert not list(tmp_path.iterdir())


def test_watch_keeps_a_2d_and_a_3d_scene_going_until_it_is_interrupted():
    command = [sys.executable, "-m", "hitpoint_server", "demo", "--watch"]
    with subprocess.Popen(
        command, env=environment(), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as demo:
        try:
            with Client(re.search(r"(http://\S+)/viewer ", demo.stdout.readline())[1]) as client:
                eventually(lambda: sorted(level.dimensions for level in client.levels()) == [2, 3])
                for level in client.levels():
                    with client.level(level.id).stream() as stream:
                        assert any(stream.next_tick().enters for _ in range(600))
        finally:
            demo.send_signal(signal.SIGINT)
        assert demo.stderr.read() == ""
    assert demo.returncode == 0
