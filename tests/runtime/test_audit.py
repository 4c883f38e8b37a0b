"""Which drains time each sender alone, by a made-up clock."""

from hitpoint_server.runtime.inputs.audit import Audit


def audited_seconds(audit, start, end, array_seconds, batch_seconds=None):
    """It drains 500 batches ten times a second. In an audit, Ann's takes `batch_seconds`."""
    audited = []
    for now in (tenth * 0.10001 for tenth in range(10 * start, 10 * end)):
        if audit.start_drain(now)[0]:
            audited.append(int(now))
            audit.time_sender("ann", 1, batch_seconds or 1e-4, now)
        else:
            audit.time_array(500, array_seconds, now)
    return audited


def test_a_level_of_ordinary_moves_is_never_audited():
    assert audited_seconds(Audit(), 100, 200, 0.004) == []


def test_a_level_that_is_only_busy_is_audited_less_and_less_often():
    assert audited_seconds(Audit(), 100, 230, 0.02) == [100, 101, 103, 107, 115, 131, 163, 195, 227]


def test_after_a_quiet_spell_a_slow_array_is_audited_at_once():
    audit = Audit()
    audited_seconds(audit, 100, 200, 0.02)
    audited_seconds(audit, 200, 300, 0.004)
    assert audited_seconds(audit, 300, 302, 0.02) == [300, 301]


def test_a_costly_sender_is_kept_apart_for_ten_seconds():
    audit = Audit()
    assert audited_seconds(audit, 100, 101, 0.02, batch_seconds=0.015) == [100]
    assert ["ann" in audit.start_drain(now)[1] for now in (105, 110, 111)] == [True, True, False]
