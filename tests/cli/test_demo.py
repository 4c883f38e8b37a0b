import socket
import subprocess
import sys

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
