"""The commands as methods, for streams and for batches over REST."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hitpoint_client.arguments import Coordinates, Fields, Named, Orientation, built, checked, id_of, unchecked_id
from hitpoint_client.querying import LevelQueries
from hitpoint_client.replies import Json, Outgoing, Reply, Value
from hitpoint_protocol.actors import Actor
from hitpoint_protocol.commands import Ask, Despawn, Impulse, Input, Move, Send, SetCells, Signal, Spawn, Update
from hitpoint_protocol.events import Correction
from hitpoint_protocol.queries import Filter, QueryResult


class Commands(LevelQueries[Reply[QueryResult]]):
    """Each method adds a command to the next batch. Commands apply in order, and each succeeds or fails alone."""

    @abstractmethod
    def _add(self, command: Outgoing, read: Callable[[Json], Value]) -> Reply[Value]: ...

    def spawn(self, actor: Actor | Fields, *, keep: bool = False) -> Reply[None]:
        """What a stream spawns is removed when the stream ends, unless `keep` is set."""
        return self._add(built(Spawn, actor=actor, keep=keep).to_json(), _nothing)

    def move(
        self,
        actor: Named,
        position: Coordinates | None = None,
        *,
        by: Coordinates | None = None,
        rotation: Orientation | None = None,
        scale: float | None = None,
        collider: str | None = None,
        teleport: bool = False,
        drop: bool = False,
    ) -> Reply[Correction | None]:
        """With `collider`, it sets that collider's offset and rotation. The result says if the server changed it."""
        pose = {"position": position, "by": by, "rotation": rotation, "scale": scale, "drop": drop or None}
        move = checked(Move, {"actor": unchecked_id(actor), "collider": collider, "teleport": teleport, **pose})
        return self._add(move.to_json(), _correction)

    def input(
        self,
        actor: Named,
        direction: Coordinates | None = None,
        *,
        n: int | None = None,
        yaw: float | None = None,
        jump: bool = False,
        drop: bool = False,
        stance: str | None = None,
        data: Any = None,
        view_tick: float | None = None,
    ) -> Reply[None]:
        """What is pressed for one tick, for an actor that has a `controller`. Without `n`, the server numbers it."""
        pressed = {"direction": direction, "yaw": yaw, "jump": jump, "drop": drop, "stance": stance}
        given = built(Input, actor=unchecked_id(actor), n=n, data=data, view_tick=view_tick, **pressed)
        return self._add(given.to_json(), _nothing)

    def impulse(self, actor: Named, velocity: Coordinates) -> Reply[None]:
        """Adds to the actor's velocity."""
        return self._add(built(Impulse, actor=id_of(actor), velocity=velocity).to_json(), _nothing)

    def update(self, actor: Named, *, collider: str | None = None, **changes: Any) -> Reply[None]:
        """Changes the given fields of the actor, or of one of its colliders."""
        return self._add(built(Update, actor=id_of(actor), collider=collider, set=changes).to_json(), _nothing)

    def set_cells(self, actor: Named, cells: ArrayLike, *, collider: str | None = None) -> Reply[None]:
        """Changes tiles, or a heightfield's heights. Each cell is a column, a row and a value."""
        listed = cells.tolist() if isinstance(cells, np.ndarray) else cells
        return self._add(built(SetCells, actor=id_of(actor), collider=collider, cells=listed).to_json(), _nothing)

    def despawn(self, actor: Named) -> Reply[None]:
        return self._add(built(Despawn, actor=id_of(actor)).to_json(), _nothing)

    def signal(self, actor: Named, data: Any = None, *, view_tick: float | None = None) -> Reply[None]:
        """Passes `data`, such as "I fire", to the backends in the next tick, with the tick that was being drawn."""
        return self._add(built(Signal, actor=id_of(actor), data=data, view_tick=view_tick).to_json(), _nothing)

    def send_message(self, data: Any, *, to: Sequence[str | int] | None = None) -> Reply[None]:
        """Passes `data` to those subjects, or to all players, in the `messages` of their next tick."""
        return self._add(built(Send, to=to, data=data).to_json(), _nothing)

    def query(self, query: Filter | Fields) -> Reply[QueryResult]:
        return self._add(built(Ask, query=query).to_json(), QueryResult.model_validate)


def _nothing(result: Json) -> None:
    return None


def _correction(result: Json) -> Correction | None:
    return Correction.model_validate(result["correction"]) if "correction" in result else None
