"""What the controller is given, and the state that it keeps."""

from hitpoint_server.compiled import Span, Struct
from hitpoint_server.geometry.pose import Pose, Quat
from hitpoint_server.geometry.shape import Shape
from hitpoint_server.geometry.slide.types import Ground, Walker
from hitpoint_server.geometry.vectors import Vec3


class StanceCollider(Struct):
    """One of an actor's blocked colliders, as a stance has it."""

    shape: Shape
    offset: Vec3
    rotation: Quat
    mask: int
    """The channels that block it."""
    item: int
    """The same for this collider in every stance."""
    axis_aligned: bool


class Stance(Struct):
    speed: float
    acceleration: float
    air_acceleration: float
    braking: float
    gravity: float
    jump_speed: float
    max_fall_speed: float
    jump_cut: float
    coyote_ticks: int
    within: int
    """The channels of which it has to touch one, or 0."""
    is_round: bool
    """A turn about the controller's axis leaves its colliders where they were."""
    colliders: Span[StanceCollider]


class Controller(Struct):
    stances: Span[Stance]
    """The first is the actor with no stance."""
    walker: Walker
    axis: Vec3
    """Of yaw."""
    channels: int
    """Those that block it or hold it, in any stance."""
    own_channels: int
    most_colliders: int
    radius: float
    """No collider reaches farther from the actor's position, at scale 1."""
    top_speed: float
    """One input adds no more than this to its speed."""
    dimensions: int
    skin: float
    tick_seconds: float
    max_part_tests: int
    enabled: bool
    """If not, inputs do nothing."""


class Input(Struct):
    direction: Vec3
    yaw: float
    stance: int
    turns: bool
    """It gives a `yaw`."""
    jump: bool
    drop: bool


class State(Struct):
    pose: Pose
    angle: float
    """In 2D, the rotation."""
    velocity: Vec3
    momentum: Vec3
    """The part of `velocity` that came from an impulse or from a platform, which steering leaves alone."""
    ground: Ground
    stance: int
    coyote_ticks: int
    """For this many more inputs it may jump, though it has left the ground."""
    jumping: bool
    """It is rising from a jump that can be cut short."""
