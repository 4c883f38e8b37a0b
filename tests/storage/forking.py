"""Servers that start in a tenth of the time: each is forked from a process that has imported and loaded everything."""

import multiprocessing
import os
import signal

from tests.serving import ServerProcess, environment

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.storage.warmed_up"])


def _serve(variables, log, said):
    from hitpoint_server.cli import app

    os.environ.clear()
    os.environ.update(variables)
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    os.dup2(said.fileno(), 1)
    app(["serve"])


class ForkedServer(ServerProcess):
    def start(self):
        output, said = _FORKS.Pipe(duplex=False)
        self.process = _FORKS.Process(target=_serve, args=(environment(**self.settings), self._log, said))
        with output:
            with said:
                self.process.start()
            self._note_address(os.read(output.fileno(), 1000).decode())

    def stop(self, how=signal.SIGTERM):
        if self.process.is_alive():
            os.kill(self.process.pid, how)
        self.process.join(30)
        self.kill()
        return self.process.exitcode

    def kill(self):
        self.process.kill()
        self.process.join()
