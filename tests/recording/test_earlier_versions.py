"""Every later version has to open the recordings that an earlier one wrote. Add files to kept/; change none."""

from pathlib import Path

from tests.recording.replaying import printed, replay

KEPT = Path(__file__).with_name("kept")


def events_in(output):
    return [(tick, it["type"], it["a"]["actor"], it["b"]["actor"]) for tick, it in printed(output, "event")]


def test_a_recording_of_0_1_0_matches_with_its_moves_by_handle():
    code, output = replay(KEPT / "duel-0.1.0.hpr", "--tick", 3, "--around", 3)
    assert (code, output.splitlines()[-1]) == (0, "6 ticks replayed, and all match.")
    # As its server sent them. In tick 2 ann's sword is moved by its handle, and in tick 3 the orc by its own.
    assert events_in(output) == [
        (2, "enter", "ann", "orc"),
        (3, "exit", "ann", "orc"),
        (3, "enter", "orc", "pond"),
        (4, "exit", "orc", "pond"),
        (5, "enter", "arrow", "pond"),
        (6, "exit", "arrow", "pond"),
        (6, "enter", "ann", "pond"),
    ]


def test_where_a_corrected_result_changes_a_tick_the_replay_names_the_version_and_goes_on():
    """In tick 2 a player tilts its character, which 0.1.0 allowed."""
    code, output = replay(KEPT / "tilt-0.1.0.hpr", "--actor", "hero")
    assert (code, "4 ticks replayed" in output, "Tick 2 differs" in output) == (1, True, True)
    assert "0.1.0" in output[output.index("Tick 2 differs") :]
    assert (3, "enter", "hero", "coin") in events_in(output)
