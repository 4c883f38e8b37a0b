"""Sensors with occluders, against hundreds of rays to each target that are cast without Hitpoint."""

from functools import cache

import numpy as np
import pytest
import shapely
from scipy.spatial import ConvexHull

from benchmarks import sight as scenes
from benchmarks.sight import HEIGHT, RADIUS
from hitpoint_server import Level
from tests.maps.helpers import public_map

TARGETS, RAYS = 50, 120
SOON, LINGER_TICKS = 6, 15
MARGIN = 1.05
"""The reference takes a target, and `peek`, as this much larger when it looks for a sliver in sight."""


class Mesh:
    dimensions, view = 3, 1000

    def __init__(self):
        self.triangles = scenes.triangles_in(public_map("mesh/godot-demo-projects/3d/global_illumination/zdm2.glb"))
        self.shape, self.centres = scenes.mesh_of(self.triangles), self.triangles.mean(1).T.copy()
        self.radii = np.linalg.norm(self.triangles - self.centres.T[:, None], axis=2).max(1)

    def places(self, count, rng):
        return scenes.places_on(self.triangles, count, rng)

    def clear(self, eye, points):
        """By the signs of the volumes that each ray spans with a triangle's edges."""
        middle = points.mean(0)
        distance, spread = np.linalg.norm(middle - eye), np.linalg.norm(points - middle, axis=1).max()
        frame = np.array([(middle - eye) / distance, *self.across(middle - eye)])
        ahead, right, up = frame @ self.centres - (frame @ eye)[:, None]
        reach = self.radii + spread
        is_near = (right**2 + up**2 <= reach**2) & (ahead >= -reach) & (ahead <= distance + reach)
        a, b, c = (self.triangles[is_near] - eye).transpose(1, 0, 2)
        whole = np.einsum("ij,ij->i", a, np.cross(b, c))
        u, v, w = ((points - eye) @ (np.cross(*edge).T * np.sign(whole)) for edge in ((b, c), (c, a), (a, b)))
        return ~((u >= 0) & (v >= 0) & (w >= 0) & (u + v + w > np.abs(whole))).any(1)

    def outline(self, eye, centre, scale):
        """The hull, in the eye's picture, of the circles in which its rays graze the capsule's two balls."""
        grazed, turns = [], np.linspace(0, 2 * np.pi, 64, endpoint=False)[:, None]
        for end in (-1, 1):
            toward = centre + np.array([0, end * (HEIGHT / 2 - RADIUS), 0]) - eye
            (right, up), sine = self.across(toward), min(RADIUS * scale / np.linalg.norm(toward), 0.999)
            ring = (np.cos(turns) * right + np.sin(turns) * up) * RADIUS * scale * np.sqrt(1 - sine**2)
            grazed.append(toward * (1 - sine**2) + ring)
        grazed = np.concatenate(grazed)
        picture = grazed @ np.transpose(self.across(centre - eye)) / (grazed @ (centre - eye))[:, None]
        loop = np.resize(order := ConvexHull(picture).vertices, len(order) + 1)
        way = np.concatenate([[0], np.linalg.norm(np.diff(picture[loop], axis=0), axis=1).cumsum()])
        stops = np.linspace(0, way[-1], RAYS, endpoint=False)
        return eye + np.column_stack([np.interp(stops, way, column) for column in grazed[loop].T])

    def across(self, ahead):
        right = np.cross(ahead, [0, 1, 0])
        return [axis / np.linalg.norm(axis) for axis in (right, np.cross(right, ahead))]

    def sideways(self, ahead):
        right, up = self.across(ahead)
        return [np.cos(turn) * right + np.sin(turn) * up for turn in np.arange(8) * np.pi / 4]


class Tiles:
    dimensions, view = 2, 100

    def __init__(self):
        self.cells = scenes.rooms(25, np.random.default_rng(5))
        self.shape = scenes.tiles_of(self.cells)
        self.solid = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for y, x in np.argwhere(self.cells)])
        shapely.prepare(self.solid)

    def places(self, count, rng):
        return scenes.places_among(self.cells, count, rng)

    def clear(self, eye, points):
        return ~shapely.intersects(self.solid, shapely.linestrings([[eye, point] for point in points]))

    def outline(self, eye, centre, scale):
        """The side of the circle that faces the eye, evenly across the eye's picture."""
        distance, side = np.linalg.norm(centre - eye), self.sideways(centre - eye)[0]
        angles = np.linspace(-1, 1, RAYS)[:, None] * np.arcsin(RADIUS * scale / distance)
        reach = distance * np.cos(angles) - np.sqrt(np.abs((RADIUS * scale) ** 2 - (distance * np.sin(angles)) ** 2))
        return eye + reach * (np.cos(angles) * (centre - eye) / distance + np.sin(angles) * side)

    def sideways(self, ahead):
        side = np.array([-ahead[1], ahead[0]]) / np.linalg.norm(ahead)
        return [side, -side]


@cache
def map_of(kind):
    return kind()


def could_be_seen(scene, eye, centre, peek):
    eyes = [eye + side * peek * share for share in (1, 0.5, 0.75, MARGIN) for side in scene.sideways(centre - eye)]
    outlines = [scene.outline(eye, centre, scale) for scale in (1, MARGIN, 0.8, 0.5, 0.1)]
    # A line of sight may pass through the target's inside, as it does through a window.
    outlines += [centre + (outlines[0] - centre) * share for share in (0.999, 0.75, 0.5, 0.25)]
    return any(scene.clear(each, outline).any() for outline in outlines for each in [eye, *(eyes if peek else ())])


def shown(level):
    return {int(event[side]["actor"]) for event in level.contacts().describe() for side in "ab"} - {TARGETS}


@pytest.mark.parametrize("peek", [0, 1])
@pytest.mark.parametrize("kind", [Mesh, Tiles])
@pytest.mark.parametrize("eyes", [5, pytest.param(200, marks=pytest.mark.long)])
def test_what_is_in_plain_sight_is_soon_shown_and_what_is_hidden_is_not(kind, peek, eyes):
    scene, rng = map_of(kind), np.random.default_rng(eyes + peek)
    view = {"collides_with": ["Body"], "sensor": True, "occluded_by": ["Wall"], "peek": peek}
    level = Level(scene.dimensions, {"Wall": {}, "Body": {"collides_with": ["View"]}, "View": view})
    ball = {"type": "circle" if kind is Tiles else "sphere", "radius": scene.view}
    parts = [{"channel": "Body", "shape": scenes.body(scene.dimensions)}] * TARGETS + [
        {"channel": "View", "shape": ball}
    ]
    level.spawn([scenes.walls(scene.shape, scene.dimensions)])
    handles = level.spawn(
        {"id": n, "position": [0] * scene.dimensions, "colliders": [it]} for n, it in enumerate(parts)
    )
    pool, plain, missed, hidden = scene.places(1000, rng), 0, 0, 0
    for _ in range(eyes):
        eye = rng.choice(pool) + ([0, scenes.EYE_HEIGHT, 0] if kind is Mesh else 0)
        centres = rng.choice(pool[np.linalg.norm(pool - eye, axis=1) > 2], TARGETS, replace=False)
        level.move_many(handles, np.vstack([centres, eye]))
        history = [(level.step(), shown(level))[1] for _ in range(LINGER_TICKS + 1)]
        for number, centre in enumerate(centres):
            if scene.clear(eye, scene.outline(eye, centre, 1)).mean() >= 0.1:
                plain, missed = plain + 1, missed + (number not in history[SOON - 1] & history[-1])
            elif number in history[-1]:
                assert could_be_seen(scene, eye, centre, peek), (eye, centre)
            else:
                hidden += 1
    print(f"{plain} in plain sight, {missed} of them missed, and {hidden} hidden")
    assert min(plain, hidden) > 3 * eyes
    assert missed <= plain / 1000
