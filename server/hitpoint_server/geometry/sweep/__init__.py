"""Where a shape that moves in a straight line first meets another."""

from hitpoint_server.geometry.sweep.shapes import sweep

__all__ = ["sweep"]
