"""An immutable, eight-wide bounding volume hierarchy: the index of a many-part shape, and of settled colliders."""

from hitpoint_server.geometry.tree.build import build_tree
from hitpoint_server.geometry.tree.nodes import Node, Tree
from hitpoint_server.geometry.tree.walk import (
    Walk,
    next_along,
    next_nearest,
    next_overlap,
    start_cast,
    start_walk,
)

__all__ = [
    "Node",
    "Tree",
    "Walk",
    "build_tree",
    "next_along",
    "next_nearest",
    "next_overlap",
    "start_cast",
    "start_walk",
]
