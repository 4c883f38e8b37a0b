"""A mover among blockers, with no level around them."""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.build import build_shape
from hitpoint_server.geometry.shape import Work
from hitpoint_server.geometry.slide import MOST_TOUCHES, Piece, Touch, Walker, slide
from hitpoint_server.geometry.vectors import Vec3
from tests.geometry.exactness.solids import in_space

SKIN = 0.001
UNTURNED = (0.0, 0.0, 0.0, 1.0)
DRIFTER = Walker((0.0, 0.0, 0.0), 0.0, 0.0)


class Placed(NamedTuple):
    model: object
    position: tuple
    rotation: tuple = UNTURNED


def block(*ranges):
    """A box, by its range along each axis."""
    low, high = np.transpose(ranges).astype(float)
    return Placed(shapes.Box(size=tuple(high - low)), tuple((low + high) / 2))


def carried(placed, turn, shift):
    position = (turn.apply(in_space(placed.position)) + shift)[: len(placed.position)]
    return Placed(placed.model, tuple(position), tuple((turn * Rotation.from_quat(placed.rotation)).as_quat()))


def walker(step_height=0.0, max_slope=math.pi / 4, up=(0.0, 1.0, 0.0)):
    return Walker(tuple(map(float, up)), step_height, math.cos(max_slope))


class Scene:
    def __init__(self, mover, blockers, walker=DRIFTER, skin=SKIN):
        self.dimensions, self.walker, self.skin = len(mover.position), walker, skin
        self.built = [build_shape(each.model, self.dimensions, LevelLimits()) for each in (mover, *blockers)]
        self.pieces = Span.zeros(Piece, len(self.built))
        for item, (built, placed) in enumerate(zip(self.built, (mover, *blockers), strict=True)):
            self.pieces[item] = (
                built.shape,
                (in_space(placed.position), placed.rotation, 1.0),
                1,
                item,
                (0, 0, 0),
                False,
            )
        self.mover, self.blockers = self.pieces.part(0, 1), self.pieces.part(1, len(self.pieces))
        self.touches, self.grounded = Span.zeros(Touch, MOST_TOUCHES), False

    @property
    def position(self):
        return self.mover.array["pose"]["position"][0, : self.dimensions].copy()

    def move(self, by, velocity=(0, 0), work=10**9):
        """Gives where the mover ends."""
        motion, velocity = (tuple(in_space(vector).tolist()) for vector in (by, velocity))
        rules = self.walker, self.grounded, self.skin, self.dimensions
        moved, velocity, self.grounded, touched, *_ = slide(
            self.mover, self.blockers, motion, velocity, *rules, Work(remaining=work), self.touches, Span.empty(Vec3, 0)
        )
        self.mover.array["pose"]["position"][0] += moved
        self.velocity = velocity[: self.dimensions]
        self.normals = self.touches.array["hit"]["normal"][:touched, : self.dimensions].copy()
        return self.position
