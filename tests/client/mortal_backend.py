"""A backend that is killed. For each plan on its input it forks a process, which handles events until the plan's end.

For each enter, exit and signal, that process writes a line to a journal, moves a counter and spawns a receipt.
"""

import json
import os
import signal
import sys

from hitpoint_client import Client, ConnectionFailed
from tests.api.wire import ball


def live(url, level_id, journal, plan):
    calls_left = plan["calls"]

    def handle(name, tick):
        nonlocal calls_left
        if (calls_left := calls_left - 1) == 0:
            os.kill(os.getpid(), signal.SIGKILL)
        os.write(journal, f"{name} {tick}\n".encode())
        stream.move("counter", by=(1, 0))
        stream.spawn(ball(name, (0, -100), channel="Player"))

    def touched(touch):
        handle(f"{touch.type}-{touch.other.actor}", touch.tick)

    signal.setitimer(signal.ITIMER_REAL, plan["seconds"])  # With no handler, the alarm ends it as abruptly as a kill.
    with Client(url).level(level_id).stream(subscription="zone", **plan["options"]) as stream:
        stream.on_error(lambda error, _: os.write(journal, f"refused-{error.code} 0\n".encode()))
        stream.on(enter=touched, exit=touched, actor="zone")
        for tick in stream:
            for each in tick.signals:
                if each.data == "end":
                    return
                handle(f"signal-{each.data}", tick.number)


def main(url, level_id, path):
    journal = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    with Client(url).level(level_id).stream() as warming_up:  # So that no fork has to build the models again.
        warming_up.spawn(ball("warming up", (0, -100), channel="Player"))
        warming_up.move("warming up", by=(1, 0))
    print(flush=True)
    for line in sys.stdin:
        if (child := os.fork()) == 0:
            try:
                live(url, level_id, journal, json.loads(line))
            except ConnectionFailed:  # A stream's first connection isn't tried again.
                os._exit(3)
            os._exit(0)
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
