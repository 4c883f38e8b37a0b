"""What the two clients share of websockets."""

import logging
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidStatus

from hitpoint_client.rest import is_local
from hitpoint_protocol.messages import CloseCode


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """The blocking socket logs a traceback when its pings go unanswered, and the stream only reconnects."""
    return record.levelno < logging.ERROR or not (record.exc_info and isinstance(record.exc_info[1], ConnectionClosed))


_log = logging.getLogger("websockets.client.hitpoint")
_log.addFilter(_is_worth_logging)

_OPTIONS: dict[str, Any] = {
    "logger": _log,
    "compression": None,  # It costs 60 times as much as sending a large tick does.
    "max_size": None,  # Replies are never split.
    # Pings tell the server that a stream which nobody is reading is still wanted. Their pongs may lie behind a full
    # queue, so it is the link that decides when a connection is dead.
    "ping_interval": 2,
    "ping_timeout": None,
    "close_timeout": 2,
    "max_queue": 1024,
}

FAILURES = (OSError, ConnectionClosed, InvalidHandshake)


def socket_options(url: str) -> dict[str, Any]:
    return {**_OPTIONS, "proxy": None} if is_local(url) else _OPTIONS


def close_of(failure: Exception) -> tuple[int | None, str]:
    """The close code, if the server gave one, and the reason."""
    if isinstance(failure, ConnectionClosed) and failure.rcvd is not None:
        return failure.rcvd.code, failure.rcvd.reason or str(failure)
    if isinstance(failure, InvalidStatus) and failure.response.status_code == 403:
        return CloseCode.FORBIDDEN, str(failure)
    return None, str(failure) or type(failure).__name__
