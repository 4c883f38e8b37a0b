"""Keeps predicting clients told of the colliders that stop or hold their actors, and of no others."""

from base64 import b64encode
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hitpoint_protocol.commands import ReadScenery
from hitpoint_server.collision.interest.scenery import Predicted, describe_blockers, list_moving, mark_static
from hitpoint_server.collision.interest.watches import PLACE_SHIFT, Watches, actors_in_view, watches_of
from hitpoint_server.collision.scene import Scene
from hitpoint_server.collision.sorted_sets import Numbers, among, distinct
from hitpoint_server.collision.state.tables import EDITED, JUMPED, SLOT_MASK, STATIC
from hitpoint_server.compiled import Span
from hitpoint_server.geometry.build import BuiltShape
from hitpoint_server.geometry.controller.module import controller_version
from hitpoint_server.geometry.controller.prediction import Blocker
from hitpoint_server.level.actors.directory import ActorDirectory
from hitpoint_server.level.actors.labels import Labels
from hitpoint_server.level.movement.controller_plans import BuiltController
from hitpoint_server.level.movement.controllers import Controllers
from hitpoint_server.level.movement.inputs import Inputs, no_controller
from hitpoint_server.level.movement.shape_tables import SentTables

Json = dict[str, Any]

REPLY_BYTES, TICK_BYTES = 256 * 1024, 8 * 1024
"""Roughly what one update holds. A large map is told in installments, with ticks in between."""
_BYTES_A_COLLIDER = 384
_MOST_IDLE_FEEDS = 16
"""Of one stream. A feed whose actor is gone is kept, since the actor may be spawned again."""
_NO_ROWS: Numbers = np.empty(0, np.int64)


class Feed:
    """What one stream has been told for one actor, and what it has yet to be."""

    def __init__(self, stream: str, actor: str, subject: str | None) -> None:
        self.stream, self.actor, self.subject = stream, actor, subject
        self.predicted: Span[Predicted] = Span.zeros(Predicted, 1)
        self.built: BuiltController | None = None
        self.has_new_controller = False
        self.selection: object = None
        """What decides which colliders it gets."""
        self.start_again(_NO_ROWS)

    def start_again(self, rows: Numbers) -> None:
        self.is_first, self.unread = True, rows
        """The rows that were static when it started."""
        self.changed: dict[int, bool] = {}
        """Rows to look at again, each with whether it has done more than move."""
        self.in_view: set[int] = set()
        self.sent_rows = bytearray()
        self.tables: dict[int, str] = {}
        """The key of each sent row's table."""
        self.sent = SentTables()

    def knows(self, row: int) -> bool:
        return row < len(self.sent_rows) and self.sent_rows[row] != 0

    def mark(self, row: int, is_sent: bool, table: str | None) -> None:
        self.sent_rows += bytes(max(row + 1 - len(self.sent_rows), 0))
        self.sent_rows[row] = is_sent
        if (old := self.tables.pop(row, None)) is not None:
            self.sent.count_user(old, -1)
        if table is not None:
            self.tables[row] = table
            self.sent.count_user(table, 1)


class Scenery:
    def __init__(
        self, scene: Scene, labels: Labels, directory: ActorDirectory, controllers: Controllers, inputs: Inputs
    ) -> None:
        self._scene, self._world, self._labels, self._directory = scene, scene.world, labels, directory
        self._controllers, self._inputs = controllers, inputs
        self.feeds: dict[tuple[str, str], Feed] = {}
        self.due: dict[Feed, None] = {}
        """Those that have something to tell."""
        self._seen_by: object = None
        self._watches = Watches()
        self._predicted: Span[Predicted] = Span.zeros(Predicted, 0)
        self._in_view, self._keys = _NO_ROWS, Span.empty(int, 0)
        self._was_static = np.zeros(0, np.bool_)
        """The rows that a feed may know as static."""
        self._changed, self._edited = _NO_ROWS, set[int]()

    def read(self, stream: str, subject: str | None, command: ReadScenery) -> Json:
        """The next installment. From the first on, the stream's ticks have the changes."""
        if (entry := self._controllers.entries.get(self._directory.handle_of(command.actor))) is None:
            raise no_controller()
        self._controllers.refresh()
        if command.restart or (stream, command.actor) not in self.feeds:
            idle = [key for key, it in self.feeds.items() if key[0] == stream and not it.built]
            self._drop([*idle[:-_MOST_IDLE_FEEDS], (stream, command.actor)])
            self.feeds[stream, command.actor] = Feed(stream, command.actor, subject)
        self._look(self._scene.collision_pass.contacts())
        last_n = max(int(self._controllers.controls.rows.array["buffer"]["last_accepted"][entry.slot]), 0)
        about = {"tick": self._scene.frame_store.tick, "state": self._inputs.state_of(entry), "last_n": last_n}
        about["controller_version"] = controller_version()
        return self.take_update(self.feeds[stream, command.actor], REPLY_BYTES) | about

    def forget(self, stream: str) -> None:
        self._drop([key for key in self.feeds if key[0] == stream])

    def note_changes(self) -> None:
        """Before the pass, which clears the marks."""
        world = self._world
        self._changed = rows = np.sort(world.changed.array[: world.changed_count]).astype(np.int64)
        self._edited = set(rows[world.marks.array[rows] & (EDITED | JUMPED) != 0].tolist())
        self._fit_to_rows()
        channels = np.bitwise_or.reduce(self._predicted.array["channels"])
        is_static = (world.bodies.array["flags"][rows] & STATIC != 0) & (
            channels >> world.bodies.array["channel"][rows] & 1 != 0
        )
        static = rows[is_static | self._was_static[rows]]
        self._was_static[rows] = is_static
        for feed in self.feeds.values() if len(static) else ():
            self._note(feed, static.tolist())

    def after_tick(self, contacts: NDArray[Any]) -> None:
        self._look(contacts)
        feeds, keys = list(self.feeds.values()), self._in_view
        for key in keys[among(keys & SLOT_MASK, self._changed)].tolist() if len(keys) else ():
            self._note(feeds[key >> PLACE_SHIFT], [key & SLOT_MASK])

    def take_update(self, feed: Feed, most_bytes: int) -> Json:
        """A `SceneryUpdate`. It has only `actor` if there turns out to be nothing to tell."""
        update: Json = {"actor": feed.actor}
        self.due.pop(feed, None)
        if not feed.predicted.array["actor"][0] or feed.built is None:
            return update
        if feed.is_first:
            update["first"], feed.is_first = True, False
        if feed.has_new_controller:
            update["controller"], feed.has_new_controller = b64encode(feed.built.image).decode(), False
            update["stances"] = feed.built.stances
        most_rows = most_bytes // _BYTES_A_COLLIDER
        taken = max(most_rows - len(feed.changed), 0)
        feed.changed |= dict.fromkeys(feed.unread[:taken].tolist(), True)
        feed.unread = feed.unread[taken:] if taken < len(feed.unread) else _NO_ROWS
        # A move takes a few bytes, and has to arrive in its own tick.
        moved = [row for row, is_edited in feed.changed.items() if not is_edited]
        edited = islice((row for row, is_edited in feed.changed.items() if is_edited), most_rows)
        self._tell(feed, [*moved, *edited], update, most_bytes)
        if feed.changed or len(feed.unread):
            update["more"], self.due[feed] = True, None
        elif len(update) > 1:
            feed.sent.drop_unused()
        return update

    def _tell(self, feed: Feed, rows: list[int], update: Json, room: int) -> None:
        listed, are_static = Span[int](np.array(rows, np.int64)), Span.empty(bool, len(rows))
        blockers, spare = Span.zeros(Blocker, len(rows)), REPLY_BYTES
        mark_static(self._world, feed.predicted, listed, are_static)
        describe_blockers(self._world, listed, blockers)
        for row, is_static, blocker in zip(rows, are_static.array.tolist(), blockers.array, strict=True):
            if not (is_static or (row in feed.in_view and self._scene.definition_of_row[row])):
                if feed.knows(row):
                    update.setdefault("removed", []).append(row)
                    feed.mark(row, False, None)
            elif feed.knows(row) and not feed.changed[row]:
                update.setdefault("moved", []).append(_move_of(row, blocker))
            else:
                label, key = self._directory.label_at(row), None
                built = self._labels.shapes[self._scene.definition_of_row[row]]
                if isinstance(built, BuiltShape) and built.shape.address:
                    # An edit of cells has to arrive in one piece, or a map that is dug in every tick never would.
                    key, left = feed.sent.send(built, update, spare if built.grid and feed.knows(row) else room)
                    spare, room = (left, room) if built.grid and feed.knows(row) else (spare, left)
                    if key is None:
                        return
                collider = {"row": row, "actor": label.actor, "collider": label.collider}
                collider["blocker"] = b64encode(blocker.tobytes().rstrip(b"\0")).decode()
                update.setdefault("colliders", []).append(collider | ({"table": key} if key else {}))
                feed.mark(row, True, key)
            del feed.changed[row]
            if room <= 0:
                return

    def _note(self, feed: Feed, rows: list[int], is_new: bool = False) -> None:
        for row in rows:
            feed.changed[row] = is_new or feed.changed.get(row, False) or row in self._edited
        self.due[feed] = None

    def _look(self, contacts: NDArray[Any]) -> None:
        """Finds the moving blockers that have come into each feed's view, or left it."""
        feeds, owned = list(self.feeds.values()), self._directory.owned
        actors = [tuple(owned.get(feed.subject, ())) if feed.subject is not None else () for feed in feeds]
        is_new = self._seen_by != (seen_by := (feeds, actors, self._controllers.builds))
        if is_new:
            self._seen_by, self._predicted = seen_by, Span.zeros(Predicted, len(feeds))
            for place, feed in enumerate(feeds):
                self._follow_actor(feed)
                self._predicted.array[place] = feed.predicted.array[0]
            seeing = [own or (it,) for own, it in zip(actors, self._predicted.array["actor"].tolist(), strict=True)]
            self._watches = watches_of(seeing, [0] * len(feeds), [True] * len(feeds))
        given = self._world, self._controllers.controls, self._predicted
        in_view = Span[int](actors_in_view(self._watches, self._world, contacts))
        while (count := list_moving(*given, in_view, self._keys)) > len(self._keys):
            self._keys = self._keys.at_least(count)
        before, self._in_view = self._in_view, distinct(self._keys.array[:count].copy())
        if is_new or not np.array_equal(before, self._in_view):
            ends = self._in_view.searchsorted(np.arange(len(feeds) + 1) << PLACE_SHIFT).tolist()
            rows = (self._in_view & SLOT_MASK).tolist()
            for place, feed in enumerate(feeds):
                if (now := set(rows[ends[place] : ends[place + 1]])) != feed.in_view:
                    self._note(feed, sorted(now ^ feed.in_view), is_new=True)
                    feed.in_view = now

    def _follow_actor(self, feed: Feed) -> None:
        """An actor may be removed and made again under its id, or pass to another owner."""
        entry = self._controllers.entries.get(self._directory.handles.get(feed.actor, 0))
        if entry is None or entry.built is None or feed.subject not in (None, self._directory.owners.get(entry.handle)):
            feed.predicted.array["actor"], feed.built = 0, None
            return
        feed.predicted.array[0] = entry.handle, entry.built.struct.channels
        if (selection := (entry.built.struct.channels, entry.movement.ignore)) != feed.selection:
            self._fit_to_rows()
            every, are_static = Span[int](np.arange(len(self._was_static))), Span.empty(bool, len(self._was_static))
            mark_static(self._world, feed.predicted, every, are_static)
            self._was_static |= are_static.array
            feed.start_again(np.flatnonzero(are_static.array))
            feed.selection, feed.built = selection, None
        if feed.built is not entry.built:
            feed.built, feed.has_new_controller, self.due[feed] = entry.built, True, None

    def _fit_to_rows(self) -> None:
        if (more := len(self._world.bodies) - len(self._was_static)) > 0:
            self._was_static = np.pad(self._was_static, (0, more))

    def _drop(self, keys: list[tuple[str, str]]) -> None:
        for key in keys:
            if key in self.feeds:
                self.due.pop(self.feeds.pop(key), None)


def _move_of(row: int, blocker: Any) -> list[float]:
    (position, rotation, scale), one_way = blocker["piece"]["pose"], blocker["piece"]["one_way"].tolist()
    flags = int(blocker["pushes"]), int(blocker["carries"])
    return [row, *flags, *position.tolist(), *rotation.tolist(), float(scale), *(one_way if any(one_way) else ())]
