"""A level with one controlled actor, `ann`, in 2D or 3D. Places are (x, y), and in 3D z is 0."""

from hitpoint_server import Level
from tests.level.making import box

PROFILES = {"Wall": {}, "Ladder": {"sensor": True}, "Player": {"blocked_by": ["Wall"]}}
WALKER = {"speed": 6, "gravity": 20, "jump_speed": 7}
# A resting actor keeps the level's skin from what it stands on.
NEAR = 0.0025


def capsule(height):
    return {"type": "capsule", "radius": 0.4, "height": height}


def block(dimensions, name, xs, ys, channel="Wall", **fields):
    return box(name, *[xs, ys, (-50, 50)][:dimensions], channel=channel, **fields)


def crouch(dimensions):
    return {"speed": 3, "colliders": {"body": {"shape": capsule(1), "offset": [0, -0.4, 0][:dimensions]}}}


def walker(dimensions, x=0, feet=0, controller=None, **fields):
    """It is 1.8 tall."""
    body = {"channel": "Player", "shape": capsule(1.8)}
    actor = {"id": "ann", "owner": "ann", "position": [x, feet + 0.901, 0][:dimensions], "colliders": [body]}
    return actor | {"controller": WALKER | (controller or {})} | fields


class Course:
    """It has a floor at y = 0, unless it is given none."""

    def __init__(self, dimensions, *blocks, floor=True, settings=None, **ann):
        self.dimensions, self.level = dimensions, Level(dimensions, PROFILES, **settings or {})
        blocks = [("floor", (-200, 200), (-1, 0))] * floor + list(blocks)
        self.level.spawn([it if isinstance(it, dict) else block(dimensions, *it, static=True) for it in blocks])
        self.level.spawn(walker(dimensions, **ann))
        self.step()

    def vector(self, x, y=0):
        return [x, y, 0][: self.dimensions]

    def send(self, x=0, y=0, **fields):
        self.level.input("ann", self.vector(x, y), **fields)

    def step(self):
        self.tick = self.level.step()
        (self.state,) = self.tick.states
        return self.state

    def press(self, ticks, x=0, y=0, **fields):
        """Gives the height of its feet after each tick."""
        heights = []
        for _ in range(ticks):
            self.send(x, y, **fields)
            self.step()
            heights.append(self.feet)
        return heights

    @property
    def x(self):
        return self.state["position"][0]

    @property
    def feet(self):
        return self.state["position"][1] - 0.9
