"""Moves that are blocked: they slide along what they meet or bounce off it, and a character's also walk.

Each routine is a function of its arguments alone, and takes no sine or cosine from the platform.
"""

from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.types import MOST_BENDS, MOST_TOUCHES, Piece, Slid, Touch, Walker, slide_reach

__all__ = ["MOST_BENDS", "MOST_TOUCHES", "Piece", "Slid", "Touch", "Walker", "slide", "slide_reach"]
