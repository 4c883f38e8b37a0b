"""The scene that `hitpoint demo` plays. It uses nothing but the client, as a game would."""

from collections.abc import Callable

from hitpoint_client import Actor, Circle, Client, Collider, Touch

HERO = Actor(id="hero", position=(0, 0), colliders=[Collider(shape=Circle(radius=1), channel="Player")])
ORC = Actor(id="orc", position=(5, 0), colliders=[Collider(shape=Circle(radius=1), channel="Monster")])
BULLET = Actor(
    id="bullet",
    position=(1, 0),
    velocity=(10, 0),
    colliders=[Collider(shape=Circle(radius=0.25), channel="PlayerAttack")],
)


def play(url: str, say: Callable[[str], None]) -> None:
    def report(touch: Touch) -> None:
        x, y = touch.point
        ending = f"depth {touch.depth:.2f}" if touch.reason is None else touch.reason
        who = f"{touch.own.actor} and {touch.other.actor}"
        say(f"  tick {touch.tick:2}  {touch.type:5}  {who} at ({x:.2f}, {y:.2f}), {ending}")

    with Client(url) as client:
        # A manual clock makes every run the same, however busy the machine is.
        level = client.create_level("demo", dimensions=2, tick_rate=10, clock="manual", actors=[HERO, ORC])
        with level.stream() as stream:
            stream.on(enter=report, stay=report, exit=report, group="Monster")
            stream.on_enter(lambda touch: stream.despawn(touch.own.actor), own_group="PlayerAttack")

            say("The hero walks into the orc and out again.")
            for x in (1, 2, 3.25, 3.5, 3.75, 3.5, 2, 0):
                stream.move(HERO, (x, 0))
                stream.advance()

            say("The hero fires. The server flies the bullet, and its enter handler removes it.")
            stream.spawn(BULLET)
            for _ in range(5):
                stream.advance()
