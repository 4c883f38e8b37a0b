"""Converts a shape drawn in a 2D editor to the simplest collision shapes that match it after its transform."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
import shapely

from hitpoint_protocol.shapes import Box, Capsule, Circle, Point, Polygon, Polyline, Segment, Shape
from hitpoint_server.maps.affine import Affine, Pair, Points
from hitpoint_server.maps.builder import LevelBuilder

_CURVE_ERROR = 0.25
"""How far inside a curve its polygon may run, in pixels."""
_DECIMALS = 9
"""Far finer than an editor saves. Rounding to it hides the arithmetic's last bits, which differ between platforms."""

Kind = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline"]


class DrawnShape(NamedTuple):
    """A shape as the editor has it, before any transform."""

    kind: Kind
    size: Pair = (0.0, 0.0)
    """Of a rectangle, ellipse or capsule, which spans from the origin to here."""
    points: Sequence[Pair] = ()


class PlacedShape(NamedTuple):
    """A collision shape, with its position and rotation."""

    shape: Shape
    position: Pair
    rotation: float = 0.0


def collision_shapes(drawing: DrawnShape, frame: Affine, builder: LevelBuilder) -> list[PlacedShape]:
    if drawing.kind == "point":
        return [PlacedShape(Point(), _tidy(frame.origin))]
    if drawing.kind in ("polygon", "polyline"):
        if not drawing.points:
            return []
        points = frame.vectors(drawing.points)
        builder.check_size(points)
        shapes = _filled(points, builder) if drawing.kind == "polygon" else [_line(points)]
        return [PlacedShape(shape, _tidy(frame.origin)) for shape in shapes]

    width, height = drawing.size
    centred = Affine(frame.vector(width / 2, 0), frame.vector(0, height / 2), frame.point(width / 2, height / 2))
    corners = centred.vectors([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    builder.check_size(corners)
    centre = _tidy(centred.origin)
    if not width or not height:
        start, end = _tidy(corners[0].tolist()), _tidy(corners[2].tolist())
        return [PlacedShape(Point() if start == end else Segment(start=start, end=end), centre)]
    if exact := _exact(drawing, frame, centre):
        return [exact]
    if drawing.kind == "rectangle":
        return [PlacedShape(shape, centre) for shape in _filled(corners, builder)]
    builder.report.changed[f"{drawing.kind}(s) became a polygon within half a pixel"] += 1
    return [PlacedShape(shape, centre) for shape in _filled(_curve(drawing, frame), builder)]


def upright_bounds(placed: PlacedShape) -> tuple[float, float, float, float] | None:
    """Left, top, right and bottom, if the shape is a rectangle along the axes, however it was drawn."""
    x, y = placed.position
    if isinstance(placed.shape, Box) and not placed.rotation:
        width, height = placed.shape.size
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2
    if isinstance(placed.shape, Polygon) and (outline := shapely.Polygon(placed.shape.points)).equals(outline.envelope):
        left, top, right, bottom = outline.bounds
        return x + left, y + top, x + right, y + bottom
    return None


def _exact(drawing: DrawnShape, frame: Affine, centre: Pair) -> PlacedShape | None:
    """A box, circle or capsule, if the frame leaves the drawing one."""
    (ax, ay), (bx, by) = frame.x_axis, frame.y_axis
    stretch_x, stretch_y = math.hypot(ax, ay), math.hypot(bx, by)
    if abs(ax * bx + ay * by) > 1e-12 * stretch_x * stretch_y:
        return None
    width, height = _tidy((abs(drawing.size[0]) * stretch_x, abs(drawing.size[1]) * stretch_y))
    angle = round(math.atan2(ay, ax), 14) if ay else 0.0
    if not ax:
        width, height, angle = height, width, 0.0
    if drawing.kind == "rectangle":
        return PlacedShape(Box(size=(width, height)), centre, angle)
    if drawing.kind == "capsule" and not math.isclose(stretch_x, stretch_y):
        return None
    if width == height:
        return PlacedShape(Circle(radius=width / 2), centre)
    if drawing.kind == "capsule":
        capsule = Capsule(radius=min(width, height) / 2, height=max(width, height))
        return PlacedShape(capsule, centre, angle + math.pi / 2 * (width > height))
    return None


def _curve(drawing: DrawnShape, frame: Affine) -> Points:
    """The outline of an ellipse or capsule about its centre: four quarter arcs, drawn apart for a capsule."""
    half = np.abs(drawing.size) / 2
    radii = half if drawing.kind == "ellipse" else np.full(2, half.min())
    longest_radius = np.linalg.norm(frame.vectors(np.diag(radii)), 2)
    # A chord across the angle a runs at most radius * a**2 / 8 inside its arc.
    chords = max(4, math.ceil(math.pi / 2 * math.sqrt(longest_radius / (8 * _CURVE_ERROR))))
    angles = np.linspace(0, math.pi / 2, chords + 1)
    quarter = np.column_stack([np.cos(angles), np.sin(angles)]) * radii + (half - radii)
    lower = np.concatenate([quarter, quarter[::-1] * (-1, 1)])
    return frame.vectors(np.concatenate([lower, -lower]))


def _filled(outline: Points, builder: LevelBuilder) -> list[Shape]:
    points = _without_repeats(outline)
    if len(points) > 1 and (points[0] == points[-1]).all():
        points = points[:-1]
    areas = [shapely.Polygon(points)] if len(points) >= 3 else []
    if areas and not areas[0].is_valid:
        areas = list(_areas_in(shapely.make_valid(areas[0])))  # By the even-odd rule, as Tiled fills it.
        builder.report.changed["self-crossing polygon(s) repaired"] += bool(areas)
    if not areas:
        builder.report.changed["polygon(s) without area became a line or a point"] += 1
        return [_line(points)]
    most_points = builder.limits.max_shape_points
    builder.report.changed["polygon(s) split, past max_shape_points"] += len(points) > most_points
    pieces = (piece for area in areas for piece in _simple_pieces(area, most_points))
    return [Polygon(points=shapely.get_coordinates(piece)[:-1].tolist()) for piece in pieces]


def _simple_pieces(area: shapely.Polygon, most_points: int) -> Sequence[shapely.Polygon]:
    """The area itself, or its triangles if it has holes or too many points for one polygon shape."""
    if area.interiors or len(area.exterior.coords) - 1 > most_points:
        return list(_areas_in(shapely.constrained_delaunay_triangles(area)))
    return [area]


def _areas_in(geometry: shapely.Geometry) -> Iterator[shapely.Polygon]:
    for piece in shapely.get_parts(shapely.get_parts(geometry)):
        if isinstance(piece, shapely.Polygon) and piece.area > 10**-_DECIMALS:
            yield piece


def _line(path: Points) -> Shape:
    points = _without_repeats(path).tolist()
    if len(points) > 1:
        return Polyline(points=points)
    return Segment(start=points[0], end=points[0]) if any(points[0]) else Point()


def _without_repeats(points: Points) -> Points:
    points = points.round(_DECIMALS) + 0.0
    return np.compress(np.append(True, np.diff(points, axis=0).any(axis=1)), points, axis=0)


def _tidy(pair: Sequence[float]) -> Pair:
    return round(pair[0], _DECIMALS) + 0.0, round(pair[1], _DECIMALS) + 0.0  # Adding zero turns -0.0 into 0.0.
