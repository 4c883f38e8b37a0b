"""Moves that are blocked: they slide along what they meet, and a character's also walk."""

from hitpoint_server.geometry.slide.path import slide
from hitpoint_server.geometry.slide.turn import turn_is_blocked
from hitpoint_server.geometry.slide.types import MOST_BENDS, MOST_TOUCHES, Piece, Slid, Touch, Walker, slide_reach

__all__ = ["MOST_BENDS", "MOST_TOUCHES", "Piece", "Slid", "Touch", "Walker", "slide", "slide_reach", "turn_is_blocked"]
