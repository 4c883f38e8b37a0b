"""Clients that play on through whatever happens to the cluster."""

import subprocess
import threading
from collections import Counter
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from tests.cluster.rig import until


@contextmanager
def typescript(name, *arguments):
    """Runs a program of this folder, with pipes to it."""
    command = ["node", "--import=tsx", name, *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parent, encoding="utf-8", **pipes) as program:
        try:
            yield program
        finally:
            program.kill()


class Listener(AbstractContextManager):
    """Reads a stream on a thread, and keeps the books of its handlers. `play` is called with it at each tick."""

    def __init__(self, stream, play=lambda listener: None):
        self.stream, self._play = stream.__enter__(), play
        self.open, self.epochs = Counter(), [stream.epoch]
        self.ticks, self.error, self._is_over = 0, None, False
        stream.on(enter=lambda touch: self._count(touch, 1), exit=lambda touch: self._count(touch, -1))
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()

    def __exit__(self, *_):
        self._is_over = True
        self._thread.join(30)
        self.stream.close()

    @property
    def touching(self):
        """Each pair that has had an enter and no exit, from the side of its first name."""
        return sorted(pair for pair, count in self.open.copy().items() if count and pair[0] < pair[1])

    def await_ticks(self, count=3):
        wanted = self.ticks + count
        until(lambda: self.error or self.ticks >= wanted)
        assert self.error is None

    def await_new_epoch(self):
        until(lambda: self.error or len(self.epochs) > 1)
        self.await_ticks()

    def _count(self, touch, change):
        self.open[pair := (touch.own.actor, touch.other.actor)] += change
        assert self.open[pair] in (0, 1), f"the handlers of {pair} don't balance"

    def _listen(self):
        try:
            while not self._is_over:
                try:
                    self.stream.next_tick(timeout=0.5)
                except TimeoutError:
                    continue
                if self.stream.epoch != self.epochs[-1]:
                    self.epochs.append(self.stream.epoch)
                self._play(self)
                self.ticks += 1
        except Exception as error:
            self.error = error
