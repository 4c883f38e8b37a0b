"""Shapes made of many convex parts: concave polygons and scenery.

Everything here is in the many-part shape's own frame, before its scale. `into_frame` brings another shape there.

    walk, part = local(PartWalk), local(Part)
    start_near(walk, shape, bounds)
    while next_near(walk, limit):
        load_part(part, shape, walk.index)
        use(part.shape, part.pose)
"""

from hitpoint_server.geometry.parts.frames import into_frame, out_of_frame
from hitpoint_server.geometry.parts.layout import Part, Parts, is_scenery, is_solid, load_corners, load_part
from hitpoint_server.geometry.parts.walk import PartWalk, next_ahead, next_near, start_ahead, start_near

__all__ = [
    "Part",
    "PartWalk",
    "Parts",
    "into_frame",
    "is_scenery",
    "is_solid",
    "load_corners",
    "load_part",
    "next_ahead",
    "next_near",
    "out_of_frame",
    "start_ahead",
    "start_near",
]
