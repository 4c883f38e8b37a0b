# Written by write_blocking.py from asynchronous/level.py. Edit that file and run `make format`.
"""One level's routes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, Unpack

from hitpoint_client.arguments import Fields, Group, Named, built, checked, fields_given, id_of, segment
from hitpoint_client.blocking.actor import LevelActor
from hitpoint_client.blocking.batch import Batch
from hitpoint_client.blocking.routes import Routes
from hitpoint_client.blocking.stream import Stream
from hitpoint_client.querying import LevelQueries, query_json
from hitpoint_client.session.options import StreamOptions, Watched, watch_of
from hitpoint_client.session.profiles import KnownProfiles
from hitpoint_client.ticks import Tick
from hitpoint_protocol.actors import Actor, ActorInfo
from hitpoint_protocol.errors import InvalidInput
from hitpoint_protocol.events import Contact
from hitpoint_protocol.levels import LevelInfo, LevelPatch
from hitpoint_protocol.messages_rest import PlayerInfo, ProfileChanged, ProfilesChanged, TokenAnswer, TokenRequest
from hitpoint_protocol.profiles import GroupInfo, Profile, ProfileInfo, ProfilePatch
from hitpoint_protocol.queries import Filter, QueryResult
from hitpoint_protocol.subscriptions import SubscriptionInfo, SubscriptionRequest, SubscriptionState


class Level(LevelQueries[QueryResult]):
    """Stands for a level on the server. It keeps no copy of it."""

    def __init__(self, routes: Routes, id: str) -> None:
        self.id = id
        self._routes, self._path = routes, f"/levels/{segment(id)}"
        self._profiles = KnownProfiles()

    def __repr__(self) -> str:
        return f"<level {self.id!r}>"

    def info(self) -> LevelInfo:
        return LevelInfo.model_validate(self._call("GET"))

    def update(self, **settings: Any) -> LevelInfo:
        """Changes the given settings, such as `tick_rate` or `paused`."""
        return LevelInfo.model_validate(self._call("PATCH", "", checked(LevelPatch, settings).to_json()))

    def delete(self) -> None:
        self._call("DELETE")

    def export(self) -> dict[str, Any]:
        """A level file. `create_level(**file)` takes it as it is."""
        return dict(self._call("GET", "/export"))

    def profiles(self) -> Iterator[ProfileInfo]:
        return self._routes.pages(ProfileInfo, f"{self._path}/profiles")

    def profile(self, group: Group) -> ProfileInfo:
        return ProfileInfo.model_validate(self._call("GET", f"/profiles/{segment(group)}"))

    def set_profile(self, channel: Group, profile: Profile | ProfileInfo | Fields) -> ProfileChanged:
        """Creates the profile, or replaces it. Read the answer's `warnings`."""
        body = checked(Profile, profile).to_json()
        changed = ProfileChanged.model_validate(self._call("PUT", f"/profiles/{segment(channel)}", body))
        self._profiles.learn([changed])
        return changed

    def update_profiles(self, changes: Mapping[str, Profile | ProfileInfo | Fields]) -> ProfilesChanged:
        """Sets the given fields of the named profiles together, creating those that are new."""
        body = {
            id_of(channel): checked(ProfilePatch, fields_given(profile), channel).to_json()
            for channel, profile in changes.items()
        }
        changed = ProfilesChanged.model_validate(self._call("PATCH", "/profiles", body))
        self._profiles.learn(changed.items)
        return changed

    def remove_profile(self, group: Group) -> None:
        self._call("DELETE", f"/profiles/{segment(group)}")

    def groups(self) -> Iterator[GroupInfo]:
        return self._routes.pages(GroupInfo, f"{self._path}/groups")

    def add(self, actor: Actor | Fields) -> LevelActor:
        if isinstance(actor, list | tuple):
            raise InvalidInput.at("actor", "`add` takes one actor, and `add_many` takes several")
        return self._added(self._call("POST", "/actors", checked(Actor, actor).to_json()))

    def add_many(self, actors: Iterable[Actor | Fields]) -> list[LevelActor]:
        """Adds all of them or none."""
        body = [checked(Actor, actor, f"[{index}]").to_json() for index, actor in enumerate(actors)]
        return [self._added(answer) for answer in self._call("POST", "/actors", body)]

    def actor(self, id: Named) -> LevelActor:
        """An actor that is already there. This makes no request."""
        return LevelActor(self._routes, self._path, id_of(id))

    def actors(self, *, group: Group | None = None) -> Iterator[ActorInfo]:
        return self._routes.pages(ActorInfo, f"{self._path}/actors", group=group)

    def contacts(self, *, actor: Named | None = None) -> Iterator[Contact]:
        """The pairs that touched at the last tick."""
        return self._routes.pages(Contact, f"{self._path}/contacts", actor=None if actor is None else id_of(actor))

    def query(self, query: Filter | Fields) -> QueryResult:
        return QueryResult.model_validate(self._call("POST", "/query", query_json(query)))

    def batch(self, *, check: bool = True) -> Batch:
        """Commands that leave as one request. With `check`, a refusal among them is raised."""
        return Batch(self._routes, f"{self._path}/batch", check)

    def step(self) -> Tick:
        """Runs one tick of a manual clock."""
        return Tick(self._routes.call_once(f"{self._path}/step"))

    def token(
        self,
        role: Literal["player", "viewer"],
        subject: str | int | None = None,
        *,
        expires_in: float | None = None,
        predict: bool = False,
    ) -> TokenAnswer:
        """Lets someone else `join`. A player controls the actors whose `owner` is `subject`."""
        request = built(TokenRequest, role=role, subject=subject, expires_in=expires_in, predict=predict)
        return TokenAnswer.model_validate(self._call("POST", "/tokens", request.to_json()))

    def players(self) -> Iterator[PlayerInfo]:
        """Those who are connected."""
        return self._routes.pages(PlayerInfo, f"{self._path}/players")

    def remove_player(self, subject: str | int) -> None:
        """Closes its streams, and ends every token minted for it so far."""
        self._call("DELETE", f"/players/{segment(subject)}")

    def stream(self, **options: Unpack[StreamOptions]) -> Stream:
        return Stream(self._routes, self._path, self._profiles, **options)

    def subscribe(
        self, name: str, *, watch: Watched | None = None, expires_after: float | None = None
    ) -> SubscriptionState:
        """Makes a subscription or changes it, without holding it. `stream(subscription=name)` makes one too."""
        body = built(SubscriptionRequest, watch=watch_of(watch), expires_after=expires_after).to_json()
        return SubscriptionState.model_validate(self._call("PUT", f"/subscriptions/{segment(name)}", body))

    def subscriptions(self) -> Iterator[SubscriptionInfo]:
        return self._routes.pages(SubscriptionInfo, f"{self._path}/subscriptions")

    def unsubscribe(self, name: str) -> None:
        """Deletes a subscription, and what it spawned."""
        self._call("DELETE", f"/subscriptions/{segment(name)}")

    def _call(self, method: str, route: str = "", body: Any = None) -> Any:
        return self._routes.call(method, self._path + route, body)

    def _added(self, answer: Any) -> LevelActor:
        info = ActorInfo.model_validate(answer)
        return LevelActor(self._routes, self._path, info.id, info)
