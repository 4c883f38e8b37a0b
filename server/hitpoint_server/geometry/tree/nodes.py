"""How a tree lies in memory."""

from typing import Annotated

from hitpoint_server.compiled import Float32, Inline, Int32, Span, Struct
from hitpoint_server.compiled.lanes import WIDTH
from hitpoint_server.geometry.vectors import Vec3

# Where each row of eight starts in `Node.planes`.
LOW_X, LOW_Y, LOW_Z, HIGH_X, HIGH_Y, HIGH_Z = range(0, 6 * WIDTH, WIDTH)

# Below this depth the builder only halves, so even 2**31 items lie at most eleven levels deeper.
BALANCED_FROM_DEPTH = 16
MOST_PENDING = (BALANCED_FROM_DEPTH + 12) * WIDTH


class Node(Struct):
    planes: Annotated[Span[Float32], Inline(6 * WIDTH)]
    """The children's bounds. An unused lane has them inside out, so nothing meets it."""
    children: Annotated[Span[Int32], Inline(WIDTH)]
    """The index of a node, or `~item`."""


class Tree(Struct):
    nodes: Span[Node]
    """The root comes first."""
    origin: Vec3
    """Bounds are kept relative to this point amid the items, so that float32 is as tight far out as near zero."""
