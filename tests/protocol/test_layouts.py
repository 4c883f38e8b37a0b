"""The protocol declares each record. The kernels write them through structs, which have to lie the same way."""

import pytest

from hitpoint_protocol import commands
from hitpoint_protocol.frames import EVENT, POSE, RAY_HIT
from hitpoint_server.collision.contacts.buffer import Sides
from hitpoint_server.collision.interest.interest_sets import _PoseRecord
from hitpoint_server.collision.movement import moves
from hitpoint_server.collision.queries.rays import _RayHit


@pytest.mark.parametrize("dimensions", [2, 3])
@pytest.mark.parametrize(("struct", "records"), [(Sides, EVENT), (_PoseRecord, POSE), (_RayHit, RAY_HIT)])
def test_a_kernels_struct_lies_as_the_protocols_record(struct, records, dimensions):
    def places(dtype):
        return [(name, dtype.fields[name][1], dtype[name].itemsize) for name in dtype.names if name != "numbers"]

    assert places(struct.dtype) == places(records[dimensions])[: len(places(struct.dtype))]


def test_the_kernel_reads_the_protocols_flags_of_moves():
    ours = moves.POSITION, moves.ROTATION, moves.SCALE, moves.RELATIVE, moves.TELEPORT, moves.COLLIDER
    names = "POSITIONS", "ROTATIONS", "SCALES", "RELATIVE", "TELEPORT", "COLLIDERS"
    assert ours == tuple(getattr(commands, name) for name in names)
