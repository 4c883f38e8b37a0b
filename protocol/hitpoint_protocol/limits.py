"""The limits of one level. Each is a setting, and a refusal names it."""

from pydantic import ConfigDict, Field

from hitpoint_protocol.values import Model

MOST_CHANNELS = 64
"""A set of channels is one 64-bit mask."""


class LevelLimits(Model):
    model_config = ConfigDict(frozen=True)

    max_coordinate: float = Field(default=1e9, gt=0, le=1e12)
    """How far from the origin anything may stand. At 1e9, float64 still tells positions 1.2e-7 apart."""
    max_size: float = Field(default=1e7, gt=0, le=1e12)
    """The widest that a shape may be, with its actor's scale."""
    max_tick_rate: float = Field(default=240, ge=1)
    """Ticks a second."""
    max_channels: int = Field(default=MOST_CHANNELS, ge=1, le=MOST_CHANNELS)
    max_colliders: int = Field(default=1_000_000, ge=1, le=10_000_000)
    max_shape_parts: int = Field(default=2_000_000, ge=1, le=100_000_000)
    """Triangles or cells in one shape."""
    max_shape_points: int = Field(default=10_000, ge=1)
    """Points in one polygon or hull."""
    max_data_bytes: int = Field(default=1024, ge=1)
    """One `data` or `public` value, as compact JSON."""
    max_contacts: int = Field(default=250_000, ge=1)
    """A pass that finds more is overloaded."""
    max_candidate_pairs: int = Field(default=10_000_000, ge=1)
    """Pairs whose bounds meet, in one pass. A pass that finds more is overloaded."""
    max_part_tests: int = Field(default=2_000_000, ge=1)
    """Tests against the parts of many-part shapes. Past it a pass is overloaded, and a query refused."""
    max_player_tests: int = Field(default=50_000, ge=1)
    """Tests for a player's long moves of one actor, in a tick. Past it, its moves of that actor are refused."""
    max_hits: int = Field(default=100_000, ge=1)
    """Hits in the answer to one query."""
    max_history_changes: int = Field(default=4_000_000, ge=0)
    """Changes of colliders kept for `at_tick`, at 20 to 164 bytes each. Past it, history gets shorter."""
