"""The game's rules. There is no geometry here: Hitpoint walks players, flies bullets and casts rays."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

from hitpoint_client import Actor, AsyncStream, Circle, Collider, Controller, Profile, Tick, Touch
from hitpoint_protocol.events import Signalled

TICK_RATE = 60
PROFILES = {
    "Wall": Profile(collides_with=["Bullet"]),
    "Player": Profile(collides_with=["Bullet", "Pickup", "Sight"], blocked_by=["Wall"]),
    "Bullet": Profile(collides_with=["Wall", "Player", "Sight"]),
    "Pickup": Profile(collides_with=["Player", "Sight"]),
    # A player is told only of what its actor touches, so this sensor is what it sees.
    "Sight": Profile(collides_with=["Player", "Bullet", "Pickup"], sensor=True, occluded_by=["Wall"], peek=37),
    "Marker": Profile(),
}

# In the map's pixels, and pixels a second.
RADIUS, SIGHT, SPEED, BULLET_SPEED = 14, 420, 200, 620
# In ticks.
RELOAD, RESTOCK, TIME_TO_CONNECT = 15, 8 * TICK_RATE, 30 * TICK_RATE
FULL_HEALTH, FULL_CHARGE, RAY_DAMAGE = 5, 3, 2

Place = tuple[float, ...]


@dataclass
class Player:
    id: str
    name: str
    colour: int
    score: int = 0
    health: int = FULL_HEALTH
    charge: int = FULL_CHARGE
    fired_at: int = -RELOAD
    beam: list[list[float]] | None = None
    """The two ends of its last shot, if that was a ray."""

    def public(self) -> dict[str, Any]:
        """What is told to whoever sees it. A beam would give a hidden player away."""
        return {"health": self.health, "charge": self.charge, "fired_at": self.fired_at, "beam": self.beam}


class Match:
    def __init__(self, stream: AsyncStream, markers: list[tuple[str, Place]]) -> None:
        """Each marker is its class in the map, and its place."""
        self.stream = stream
        self.players: dict[str, Player] = {}
        self._connect_by: dict[str, int] = {}
        self._sent_public: dict[str, dict[str, Any]] = {}
        self._sent_scores: list[dict[str, Any]] = []
        self._numbers = itertools.count(1)
        self._starts = itertools.cycle(place for kind, place in markers if kind == "Spawn")
        self._pickups = {f"{kind} {n}": (kind, place) for n, (kind, place) in enumerate(markers) if kind != "Spawn"}
        self._restock_at = dict.fromkeys(self._pickups, 0)
        stream.on_enter(self._shot, own_group="Player", group="Bullet")
        stream.on_enter(self._collect, own_group="Player", group="Pickup")

    def join(self, name: str) -> Player:
        number = next(self._numbers)
        player = Player(f"player {number}", name, colour=number)
        self.players[player.id] = player
        body = Collider(shape=Circle(radius=RADIUS), channel="Player")
        sight = Collider(name="sight", shape=Circle(radius=SIGHT), channel="Sight")
        start, legs = next(self._starts), Controller(speed=SPEED)
        self.stream.spawn(
            Actor(id=player.id, owner=player.id, position=start, controller=legs, colliders=[body, sight])
        )
        return player

    def admit(self, name: str) -> Player:
        """A person is in the match until its stream ends, or fails to open in time."""
        player = self.join(name)
        self._connect_by[player.id] = self.stream.tick + TIME_TO_CONNECT
        return player

    async def play(self, tick: Tick) -> None:
        self._see_who_is_here(tick)
        for signal in tick.signals:
            await self._pull_trigger(signal)
        for name in [name for name, due in self._restock_at.items() if due <= tick.number]:
            del self._restock_at[name]
            kind, place = self._pickups[name]
            body = Collider(shape=Circle(radius=10), channel="Pickup")
            self.stream.spawn(Actor(id=name, position=place, public=kind, despawn_on_enter=True, colliders=[body]))
        self._tell_players(has_newcomers=bool(tick.players))

    def _see_who_is_here(self, tick: Tick) -> None:
        gone = {name for name, due in self._connect_by.items() if due <= tick.number}
        gone |= {presence.subject for presence in tick.players if not presence.connected}
        for name in gone | {presence.subject for presence in tick.players}:
            self._connect_by.pop(name, None)
        for name in gone & self.players.keys():
            del self.players[name]
            self._sent_public.pop(name, None)
            self.stream.despawn(name)

    def _tell_players(self, has_newcomers: bool) -> None:
        for player in self.players.values():
            if (public := player.public()) != self._sent_public.get(player.id):
                self._sent_public[player.id] = public
                self.stream.update(player.id, public=public)
        scores = [
            {"id": it.id, "name": it.name, "colour": it.colour, "score": it.score} for it in self.players.values()
        ]
        if has_newcomers or scores != self._sent_scores:
            self._sent_scores = scores
            self.stream.send_message(scores)

    async def _pull_trigger(self, signal: Signalled) -> None:
        """The signal's pose is the server's own. Its `data` is whatever the player chose to send."""
        player = self.players.get(signal.actor)
        if player is None or self.stream.tick < player.fired_at + RELOAD:
            return
        match signal.data:
            case {"fire": "bullet"}:
                player.fired_at, player.beam = self.stream.tick, None
                self._fire_bullet(player, signal)
            case {"fire": "ray"} if player.charge:
                player.charge -= 1
                player.fired_at, player.beam = self.stream.tick, None
                await self._fire_ray(player, signal)

    def _fire_bullet(self, player: Player, pose: Signalled) -> None:
        """It starts at the player's centre. From the muzzle, it would start beyond whoever stood closest."""
        dx, dy = _facing(pose)
        bullet = Actor(
            id=f"bullet {self.stream.tick} of {player.id}",
            position=pose.position,
            velocity=(BULLET_SPEED * dx, BULLET_SPEED * dy),
            lifetime=2,
            despawn_on_enter=True,
            ignore=[player.id],
            public=player.id,
            colliders=[Collider(shape=Circle(radius=3), channel="Bullet")],
        )
        self.stream.spawn(bullet)

    async def _fire_ray(self, player: Player, pose: Signalled) -> None:
        """It hits others where they were in the tick that the shooter saw. Hitpoint holds that to its measured lag."""
        ray = self.stream.raycast(
            pose.position, _facing(pose), groups=["Player", "Wall"], ignore=[player.id], at_tick=pose.view_tick
        )
        for hit in await ray:
            player.beam = [list(pose.position), list(hit.point)]
            self._wound(hit.actor, player.id, RAY_DAMAGE)

    def _shot(self, touch: Touch) -> None:
        self._wound(touch.own.actor, str(touch.other.public), 1)

    def _wound(self, victim_id: str, shooter_id: str, damage: int) -> None:
        victim, shooter = self.players.get(victim_id), self.players.get(shooter_id)
        if victim is None or shooter is None or victim is shooter:
            return
        victim.health -= damage
        if victim.health <= 0:
            shooter.score += 1
            victim.health, victim.charge = FULL_HEALTH, FULL_CHARGE
            self.stream.move(victim.id, next(self._starts), teleport=True)

    def _collect(self, touch: Touch) -> None:
        """The server has removed the pickup already, so only one player can have got it."""
        self._restock_at[touch.other.actor] = touch.tick + RESTOCK
        if player := self.players.get(touch.own.actor):
            if touch.other.public == "Health":
                player.health = FULL_HEALTH
            else:
                player.charge = FULL_CHARGE


def _facing(pose: Signalled) -> tuple[float, float]:
    assert isinstance(pose.rotation, float)  # In 2D it is an angle.
    return math.cos(pose.rotation), math.sin(pose.rotation)
