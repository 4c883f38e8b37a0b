"""From the API key or a token to a grant."""

import hmac
import time
from collections.abc import Callable

import jwt

from hitpoint_protocol.errors import InvalidInput, Unauthorized
from hitpoint_protocol.messages_rest import TokenRequest
from hitpoint_server.api.settings import Settings
from hitpoint_server.runtime.permissions import BACKEND, Grant, revoked
from hitpoint_server.runtime.runner import Runner

_ALGORITHM = "HS256"
_LONGEST_TOKEN = 8192


def expired() -> Unauthorized:
    return Unauthorized("token_expired", "the token has expired; ask your backend for another")


class Credentials:
    def __init__(self, settings: Settings, find_level: Callable[[str], Runner | None]) -> None:
        self._key = settings.api_key.get_secret_value().encode() if settings.api_key else b""
        self._find_level = find_level

    def mint(self, runner: Runner, request: TokenRequest) -> tuple[str, float]:
        """The token, and when it expires."""
        if request.role == "player" and request.subject is None:
            raise InvalidInput.at("subject", "a player needs one: it controls the actors whose `owner` this is")
        if request.predict and request.role != "player":
            raise InvalidInput.at("predict", "only a player predicts; leave it out of a viewer's token")
        expires_at = round(time.time() + request.expires_in, 3)
        claims = {"level": runner.id, "role": request.role, "exp": expires_at}
        claims |= {"predict": True} if request.predict else {}
        subject = {} if request.subject is None else {"sub": request.subject}
        if revocations := runner.revocations.get(request.subject or ""):
            claims["rev"] = revocations
        return jwt.encode(claims | subject, self._signing_key(runner), _ALGORITHM), expires_at

    def grant(self, credential: str | None) -> Grant:
        if not credential:
            if self._key:
                raise Unauthorized("unauthorized", "send the API key or a token: `Authorization: Bearer`, or `token`")
            return BACKEND
        if hmac.compare_digest(credential.encode(), self._key):
            return BACKEND
        if len(credential) > _LONGEST_TOKEN or (grant := self._read_token(credential)) is None:
            keyless = "" if self._key else "; this server has no key, so a backend sends none"
            raise Unauthorized("invalid_token", f"that is neither the API key nor a token of a live level{keyless}")
        if grant.expires_at is not None and grant.expires_at <= time.time():
            raise expired()
        return grant

    def _read_token(self, token: str) -> Grant | None:
        try:
            level = jwt.decode(token, options={"verify_signature": False}).get("level")
            if not isinstance(level, str) or (runner := self._find_level(level)) is None:
                return None
            # PyJWT would round `exp` down to a whole second.
            claims = jwt.decode(token, self._signing_key(runner), [_ALGORITHM], options={"verify_exp": False})
        except jwt.InvalidTokenError:
            return None
        grant = Grant(
            claims["role"], level, claims.get("sub"), claims["exp"], claims.get("rev", 0), "predict" in claims
        )
        if grant.is_revoked(runner.revocations):
            raise revoked()
        return grant

    def _signing_key(self, runner: Runner) -> bytes:
        # With the level's secret in it, a token gives its holder nothing to test guesses of the key against.
        return hmac.digest(runner.secret, self._key, "sha256")
