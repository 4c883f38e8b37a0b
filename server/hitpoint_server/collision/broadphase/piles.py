"""Finds pile-ups without listing their pairs, by counting colliders in a hashed grid for each octave of size."""

import math

import numpy as np
from numpy.typing import NDArray

from hitpoint_server.collision.broadphase.tiers import SMALLEST, octave_of
from hitpoint_server.collision.movement.ccd import swept_bounds
from hitpoint_server.collision.state.tables import DISCRETE, IN_PLAY, body_bounds
from hitpoint_server.collision.state.world import World
from hitpoint_server.compiled import Int32, Span, entry, inlined, kernel
from hitpoint_server.compiled.lanes import lowest_bit
from hitpoint_server.geometry.bounds import Bounds
from hitpoint_server.geometry.vectors import Vec3, add, subtract, times

_MIX = 0x2545F4914F6CDD1D


def count_neighbours(world: World) -> NDArray[np.int32]:
    """For each row, how many colliders of its own size or larger are around its centre. It counts itself."""
    rows = len(world.bodies)
    neighbours = Span.zeros(Int32, rows)
    _count(world, Span.zeros(Int32, 16 << rows.bit_length()), neighbours)
    return neighbours.array


@kernel
def _bounds_of(world: World, row: int) -> Bounds:
    return body_bounds(world.bodies[row]) if world.bodies[row].flags & DISCRETE else swept_bounds(world, row)


@inlined
def _cell_of(point: Vec3, octave: int) -> tuple[int, int, int]:
    """A cell is wider than any collider of its octave."""
    x, y, z = times(point, 0.5 / (SMALLEST * 2.0**octave))
    return math.floor(x + 0.5), math.floor(y + 0.5), math.floor(z + 0.5)


@inlined
def _bucket_of(x: int, y: int, z: int, octave: int, buckets: int) -> int:
    return (((x * _MIX + y) * _MIX + z) * _MIX + octave) * _MIX >> 32 & buckets - 1


@entry
def _count(world: World, tallies: Span[Int32], neighbours: Span[Int32]) -> None:
    octaves = 0
    for row in range(len(world.bodies)):
        if world.bodies[row].flags & IN_PLAY:
            low, high = _bounds_of(world, row)
            octave = octave_of(subtract(high, low))
            first, last, octaves = _cell_of(low, octave), _cell_of(high, octave), octaves | 1 << octave
            for z in range(first[2], last[2] + 1):
                for y in range(first[1], last[1] + 1):
                    for x in range(first[0], last[0] + 1):
                        tallies[_bucket_of(x, y, z, octave, len(tallies))] += 1
    for row in range(len(world.bodies)):
        if world.bodies[row].flags & IN_PLAY:
            low, high = _bounds_of(world, row)
            larger = octaves & -1 << octave_of(subtract(high, low))
            while larger:
                octave, larger = lowest_bit(larger), larger & (larger - 1)
                x, y, z = _cell_of(times(add(low, high), 0.5), octave)
                neighbours[row] += tallies[_bucket_of(x, y, z, octave, len(tallies))]
