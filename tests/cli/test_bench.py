import subprocess
import sys

import pytest

from hitpoint_server.cli.bench_trials import trials
from tests.serving import environment


def test_bench_grows_to_its_bound_and_ends_whatever_the_shell_has_set(tmp_path):
    shell = environment(api_key="the real server's", max_colliders=1, store=f"sqlite:///{tmp_path}/real.db")
    command = [sys.executable, "-m", "hitpoint_server", "bench", "--tick-rate", "1", "--most", "1100"]
    # The server shares this pipe, so the call returns only once that has ended too.
    *_, first, second, verdict = subprocess.check_output(command, env=shell, text=True).splitlines()
    assert (first.split()[0], second.split()[0]) == ("1,000", "1,100")
    assert verdict == "This machine holds at least 1,100 moving actors in one 2D level at 1 Hz."
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("dimensions", [2, 3])
def test_a_crowd_that_is_too_slow_is_the_last(server, dimensions):
    (trial,) = trials(server.url, dimensions, budget=1e-9, most=500_000)
    assert (trial.actors, trial.fits) == (1000, False)
    assert 200 < trial.contacts < 600
