"""Nanoseconds for the contact of two shapes whose bounds overlap: alone, as in a query, and batched, as in a pass."""

import time
from itertools import combinations_with_replacement

import numpy as np

from hitpoint_protocol import shapes
from hitpoint_protocol.limits import LevelLimits
from hitpoint_server.compiled import Span, Struct, entry, local
from hitpoint_server.geometry.bounds import overlap, shape_bounds
from hitpoint_server.geometry.build import BuiltShape, build_shape
from hitpoint_server.geometry.contact.columns import ROWS, Columns, clear_columns, measure_columns
from hitpoint_server.geometry.contact.convex import convex_contact
from hitpoint_server.geometry.contact.cores import UNDECIDED
from hitpoint_server.geometry.pose import IDENTITY, Pose
from hitpoint_server.geometry.shape import Contact, Shape
from tests.geometry.exactness.engine import add_pair

DRAWN_PAIRS = 60_000
SHAPES_OF_A_KIND = 50
REPEATS = 15


class Pair(Struct):
    a: Shape
    pose_a: Pose
    b: Shape
    pose_b: Pose


@entry
def keep_candidates(pairs: Span[Pair]) -> int:
    kept = 0
    for index in range(len(pairs)):
        pair = pairs[index]
        if overlap(shape_bounds(pair.a, pair.pose_a), shape_bounds(pair.b, pair.pose_b)):
            pairs[kept] = pair
            kept += 1
    return kept


@entry
def find_the_rest(pairs: Span[Pair], dimensions: int, found: Span[Contact]) -> None:
    for index in range(len(pairs)):
        pair = pairs[index]
        if found[index].depth == UNDECIDED.depth:
            found[index] = convex_contact(pair.a, pair.pose_a, pair.b, pair.pose_b, 0.0, dimensions)


@entry
def find_in_batches(pairs: Span[Pair], dimensions: int, found: Span[Contact]) -> None:
    columns = local(Columns)
    for start in range(0, len(pairs), ROWS):
        end = min(start + ROWS, len(pairs))
        clear_columns(columns)
        for index in range(start, end):
            pair = pairs[index]
            add_pair(columns, index, pair.a, pair.pose_a, pair.b, pair.pose_b)
        measure_columns(columns, 0.0, dimensions, found)
        find_the_rest(pairs.part(start, end), dimensions, found.part(start, end))


def draw_shape(rng: np.random.Generator, kind: str, dimensions: int) -> BuiltShape:
    radius, *size = rng.uniform(0.25, 0.75, 1 + dimensions).tolist()
    model: shapes.Shape
    match kind:
        case "ball":
            model = shapes.Circle(radius=radius) if dimensions == 2 else shapes.Sphere(radius=radius)
        case "box":
            model = shapes.Box(size=tuple(2 * half for half in size))
        case "capsule":
            model = shapes.Capsule(radius=radius, height=2 * (radius + size[0]))
        case "cylinder":
            model = shapes.Cylinder(radius=radius, height=2 * size[0])
        case "hexagon":
            angles = np.arange(6) * np.pi / 3
            model = shapes.Polygon(points=np.column_stack([np.cos(angles), np.sin(angles)]) * size)
        case _:
            model = shapes.Hull(points=rng.uniform(-0.75, 0.75, (3 if kind == "triangle" else 16, 3)))
    return build_shape(model, dimensions, LevelLimits())


def measure(dimensions: int, kinds_a: list[str], kinds_b: list[str], turned: bool) -> tuple[float, float, float]:
    """The time for a pair alone and in a batch, and the share of pairs that touch."""
    rng = np.random.default_rng(1)
    pairs, kept_alive = Span.zeros(Pair, DRAWN_PAIRS), []
    for side, kinds in (("a", kinds_a), ("b", kinds_b)):
        built = [draw_shape(rng, kind, dimensions) for kind in kinds * SHAPES_OF_A_KIND]
        kept_alive.append(built)
        pairs.array[side] = rng.choice(np.array([each.shape for each in built], pairs.dtype[side]), DRAWN_PAIRS)
        poses = pairs.array[f"pose_{side}"]
        poses["position"][:, :dimensions] = rng.uniform(0, 4, (DRAWN_PAIRS, dimensions))
        turns = rng.normal(size=(DRAWN_PAIRS, 4)) * ([0, 0, 1, 1] if dimensions == 2 else 1)
        poses["rotation"] = turns / np.linalg.norm(turns, axis=1, keepdims=True) if turned else IDENTITY
        poses["scale"] = 1.0
    candidates = pairs.part(0, keep_candidates(pairs))
    fastest, found = [np.inf, np.inf], Span.empty(Contact, len(candidates))
    for _ in range(REPEATS):
        for way, find in enumerate((find_the_rest, find_in_batches)):
            found.array["depth"] = UNDECIDED.depth
            started = time.thread_time()
            find(candidates, dimensions, found)
            fastest[way] = min(fastest[way], (time.thread_time() - started) / len(candidates) * 1e9)
    return fastest[0], fastest[1], float(np.mean(found.array["depth"] >= 0.0))


def main() -> None:
    common = ["ball", "box", "capsule"]
    rows = [(2, ["ball", "box"], ["ball", "box"], False), (3, common, common, True)]
    for dimensions, others in ((2, ["hexagon"]), (3, ["cylinder", "triangle", "hull"])):
        rows += [(dimensions, [a], [b], True) for a, b in combinations_with_replacement(common + others, 2)]
    rows += [(3, [kind], ["cylinder"], False) for kind in ("box", "capsule", "cylinder")]
    for dimensions, kinds_a, kinds_b, turned in rows:
        alone, batched, touching = measure(dimensions, kinds_a, kinds_b, turned)
        name = f"{dimensions}D {'/'.join(kinds_a)} and {'/'.join(kinds_b)}{'' if turned else ', unturned'}"
        print(f"{name:44} {alone:7.0f} ns alone {batched:7.0f} ns batched {touching:5.0%} touch")


if __name__ == "__main__":
    main()
