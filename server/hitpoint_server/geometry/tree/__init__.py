"""An immutable, eight-wide bounding volume hierarchy: the index of a many-part shape, and of settled colliders."""

from hitpoint_server.geometry.tree.build import build_tree
from hitpoint_server.geometry.tree.bundle import BUNDLE_SIZE, Bundle, add_cast, advance
from hitpoint_server.geometry.tree.nodes import Node, Tree
from hitpoint_server.geometry.tree.walk import (
    Walk,
    add_slab,
    next_along,
    next_nearest,
    next_overlap,
    set_bounds,
    start_cast,
    start_walk,
)

__all__ = [
    "BUNDLE_SIZE",
    "Bundle",
    "Node",
    "Tree",
    "Walk",
    "add_cast",
    "add_slab",
    "advance",
    "build_tree",
    "next_along",
    "next_nearest",
    "next_overlap",
    "set_bounds",
    "start_cast",
    "start_walk",
]
