"""The game's rules. Hitpoint walks the players, carries them on the lift, bounces grenades and rewinds shots."""

import itertools
import math
import random
from dataclasses import dataclass, field
from typing import Any

from hitpoint_client import (
    Actor,
    AsyncStream,
    Bounce,
    Box,
    Capsule,
    Character,
    Collider,
    Controller,
    Profile,
    Sphere,
    Stance,
    StanceCollider,
    Tick,
    Touch,
)
from hitpoint_protocol.events import Pose, Signalled

SOLID = ["World", "Machine"]
PROFILES = {
    "World": Profile(),
    "Machine": Profile(collides_with=["Surroundings"]),
    "Player": Profile(collides_with=["Sight", "Trigger"], blocked_by=[*SOLID]),
    "Hitbox": Profile(),
    "Grenade": Profile(collides_with=["Sight"], blocked_by=[*SOLID]),
    "Trigger": Profile(collides_with=["Player"], sensor=True),
    # A player is told only of what its actor touches. It needs the lift and the door to predict, seen or not.
    "Sight": Profile(collides_with=["Player", "Grenade"], sensor=True, occluded_by=[*SOLID], peek=1.1),
    "Surroundings": Profile(collides_with=["Machine"], sensor=True),
}

# In metres from a player's centre, by stance.
EYES = {None: 0.65, "crouch": -0.05}
COLLIDERS = [
    Collider(channel="Player", shape=Capsule(radius=0.4, height=1.8)),
    Collider(name="head", channel="Hitbox", shape=Sphere(radius=0.24), offset=(0, EYES[None], 0)),
    Collider(name="trunk", channel="Hitbox", shape=Box(size=(0.7, 1.3, 0.45)), offset=(0, -0.25, 0)),
    Collider(name="sight", channel="Sight", shape=Sphere(radius=50), offset=(0, EYES[None], 0)),
    Collider(name="surroundings", channel="Surroundings", shape=Sphere(radius=50)),
]
CROUCHED = {
    "body": StanceCollider(shape=Capsule(radius=0.4, height=1.1), offset=(0, -0.35, 0)),
    "head": StanceCollider(offset=(0, EYES["crouch"], 0)),
    "sight": StanceCollider(offset=(0, EYES["crouch"], 0)),
    "trunk": StanceCollider(shape=Box(size=(0.7, 0.6, 0.45)), offset=(0, -0.6, 0)),
}
CONTROLLER = Controller(
    speed=6,
    acceleration=60,
    air_control=0.4,
    gravity=20,
    jump_speed=7,
    coyote_time=0.1,
    stances={"crouch": Stance(speed=3, colliders=CROUCHED)},
)
STARTS = [(0, 1, 12), (-12, 1, 4), (8, 1, 12), (3, 1, 2), (-6, 1, 13)]
LIFT_SPEED, LIFT_LOW, LIFT_HIGH, DOOR_STEP, DOOR_WIDTH = 1.0, -0.1, 2.85, 0.1, 3.0
DAMAGE, BLAST_DAMAGE, BLAST_RADIUS = {"head": 100, "trunk": 25}, 50, 4
# In ticks.
RELOAD, TIME_TO_CONNECT = {"shot": 12, "grenade": 60}, 1800

Place = tuple[float, ...]


@dataclass
class Player:
    id: str
    name: str
    score: int = 0
    health: int = 100
    last_hit: str = ""
    ready_at: int = 0
    connect_by: int | None = None
    """The tick by which a person's stream has to open."""
    sent: dict[str, Any] | None = None
    """What it was last told."""
    in_sight: set[str] = field(default_factory=set)


class Battle:
    def __init__(self, stream: AsyncStream, door: Place, bots: int) -> None:
        """`door` is where the door is when it is shut."""
        self.stream, self.players = stream, dict[str, Player]()
        self._poses: dict[str, Pose] = {}
        self._numbers, self._starts = itertools.count(1), itertools.cycle(STARTS)
        self._headings = {self.join(f"Bot {number + 1}").id: random.uniform(0, math.tau) for number in range(bots)}
        self._door, self._opening, self._at_door = door, 0.0, set[str]()
        porch = Collider(channel="Trigger", shape=Box(size=(4, 2, 6)))
        stream.spawn(Actor(id="porch", position=door, static=True, colliders=[porch]))
        stream.on(
            enter=lambda touch: self._at_door.add(touch.other.actor),
            exit=lambda touch: self._at_door.discard(touch.other.actor),
            actor="porch",
        )
        stream.on(enter=self._note_sight, exit=self._note_sight, own_group="Sight", group="Player")
        stream.update("Lift", velocity=(0, LIFT_SPEED, 0))

    def join(self, name: str) -> Player:
        player = Player(f"player {next(self._numbers)}", name)
        self.players[player.id] = player
        actor = Actor(
            id=player.id,
            owner=player.id,
            position=next(self._starts),
            colliders=COLLIDERS,
            character=Character(step_height=0.3),
            controller=CONTROLLER,
        )
        self.stream.spawn(actor)
        return player

    def admit(self, name: str) -> Player:
        """A person is in the battle until its stream ends, or fails to open in time."""
        player = self.join(name)
        player.connect_by = self.stream.tick + TIME_TO_CONNECT
        return player

    async def play(self, tick: Tick) -> None:
        self._poses |= {pose.actor: pose for pose in tick.poses}
        self._see_who_is_here(tick)
        self._work_machines()
        for signal in tick.signals:
            await self._pull_trigger(signal, tick.number)
        for grenade in tick.despawned:
            if grenade.actor.startswith("grenade") and grenade.actor in self._poses:
                await self._explode(self._poses[grenade.actor].position, grenade.actor.partition(" of ")[2])
        for actor in tick.gone:
            del self._poses[actor]
        for bot in self._headings.keys() & self._poses.keys():
            self._steer(self._poses[bot])
        self._tell_players()

    def _see_who_is_here(self, tick: Tick) -> None:
        for presence in tick.players:
            if player := self.players.get(presence.subject):
                player.connect_by, player.sent = None if presence.connected else tick.number, None
        for player in list(self.players.values()):
            if player.connect_by is not None and player.connect_by <= tick.number:
                del self.players[player.id]
                self.stream.despawn(player.id)

    def _tell_players(self) -> None:
        scores = [{"name": player.name, "score": player.score} for player in self.players.values()]
        for player in self.players.values():
            if (news := {"scores": scores, "health": player.health, "last_hit": player.last_hit}) != player.sent:
                player.sent = news
                self.stream.send_message(news, to=[player.id])

    def _note_sight(self, touch: Touch) -> None:
        if player := self.players.get(touch.own.actor):
            (player.in_sight.add if touch.type == "enter" else player.in_sight.discard)(touch.other.actor)

    def _work_machines(self) -> None:
        if (lift := self._poses.get("Lift")) and not LIFT_LOW <= lift.position[1] <= LIFT_HIGH:
            self.stream.update("Lift", velocity=(0, math.copysign(LIFT_SPEED, 1 - lift.position[1]), 0))
        opening = min(max(self._opening + (DOOR_STEP if self._at_door else -DOOR_STEP), 0), DOOR_WIDTH)
        if opening != self._opening:
            self._opening, (x, y, z) = opening, self._door
            self.stream.move("Door", (x + opening, y, z))

    async def _pull_trigger(self, signal: Signalled, now: int) -> None:
        """The signal's pose is the server's own. Its `data` is whatever the player chose to send."""
        player, pose = self.players.get(signal.actor), self._poses.get(signal.actor)
        match signal.data:
            case {"fire": "shot" | "grenade" as weapon, "pitch": float() | int() as pitch}:
                if player is None or pose is None or now < player.ready_at or abs(pitch) > math.pi / 2:
                    return
            case _:
                return
        assert isinstance(signal.rotation, tuple)
        player.ready_at, yaw = now + RELOAD[weapon], 2 * math.atan2(signal.rotation[1], signal.rotation[3])
        aim = (-math.sin(yaw) * math.cos(pitch), math.sin(pitch), -math.cos(yaw) * math.cos(pitch))
        eye = (signal.position[0], signal.position[1] + EYES[pose.stance], signal.position[2])
        if weapon == "grenade":
            self._throw(f"grenade {now} of {player.id}", eye, aim)
            return
        then = signal.view_tick  # Hitpoint has held it to the shooter's measured lag.
        for hit in await self.stream.raycast(eye, aim, groups=["Hitbox", *SOLID], ignore=[player.id], at_tick=then):
            if hit.channel == "Hitbox":
                self._wound(hit.actor, player.id, DAMAGE[hit.collider], hit.collider)

    def _throw(self, name: str, eye: Place, aim: Place) -> None:
        grenade = Actor(
            id=name,
            position=eye,
            velocity=(12 * aim[0], 12 * aim[1] + 3, 12 * aim[2]),
            acceleration=(0, -20, 0),
            bounce=Bounce(restitution=0.5, friction=0.2),
            lifetime=2,
            colliders=[Collider(channel="Grenade", shape=Sphere(radius=0.12))],
        )
        self.stream.spawn(grenade)

    async def _explode(self, place: Place, thrower: str) -> None:
        blast = Sphere(radius=BLAST_RADIUS)
        for hit in await self.stream.overlap(shape=blast, position=place, groups=["Player"], occluded_by=[*SOLID]):
            self.stream.impulse(hit.actor, (5 * hit.normal[0], 6, 5 * hit.normal[2]))
            self._wound(hit.actor, thrower, BLAST_DAMAGE, "grenade")

    def _wound(self, victim_id: str, shooter_id: str, damage: int, how: str) -> None:
        victim, shooter = self.players.get(victim_id), self.players.get(shooter_id)
        if victim is None or shooter is None or victim is shooter:
            return
        victim.health, shooter.last_hit = victim.health - damage, f"{victim.name}: {how}"
        if victim.health <= 0:
            victim.health, shooter.score = 100, shooter.score + 1
            self.stream.update(victim.id, position=next(self._starts), velocity=(0, 0, 0))

    def _steer(self, bot: Pose) -> None:
        """A bot sends inputs as a player does. It wanders, and now and then shoots at someone in its sight."""
        speed = math.hypot(*bot.velocity[::2]) if bot.velocity else 0.0
        self._headings[bot.actor] = yaw = (self._headings[bot.actor] + random.gauss(0.1 * (speed < 2), 0.04)) % math.tau
        way, data = (-0.6 * math.sin(yaw), 0, -0.6 * math.cos(yaw)), None
        enemies = [self._poses[other] for other in self.players[bot.actor].in_sight & self._poses.keys()]
        if enemies and random.random() < 0.01:
            x, y, z = (to - at for to, at in zip(random.choice(enemies).position, bot.position, strict=True))
            yaw, weapon = math.atan2(-x, -z) + random.gauss(0, 0.05), "grenade" if random.random() < 0.2 else "shot"
            data = {"fire": weapon, "pitch": math.atan2(y - 0.6, math.hypot(x, z))}
        self.stream.input(bot.actor, way, yaw=yaw, jump=random.random() < 0.005, data=data)
