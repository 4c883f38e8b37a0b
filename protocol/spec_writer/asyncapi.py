"""The stream as an AsyncAPI document. Its payloads are the models of `schemas.json`."""

from importlib.metadata import version
from typing import get_args

from hitpoint_protocol.frames.layout import Kind
from hitpoint_protocol.messages import Batch, CloseCode, Hello, ServerMessage
from hitpoint_protocol.values import Model
from spec_writer.schemas import Json

_CHANNEL = "#/channels/stream"
_SUMMARIES = {
    "hello": "The client's first message",
    "batch": "Commands, which apply in order",
    "welcome": "The answer to a hello",
    "tick": "What one tick brought",
    "reply": "A batch's results",
    "error": "A message was refused, or the socket is about to close",
}


def _messages() -> Json:
    models: tuple[type[Model], ...] = (Hello, Batch, *get_args(get_args(ServerMessage)[0]))
    messages = {
        (name := model.model_fields["type"].default): {
            "summary": _SUMMARIES[name],
            "contentType": "application/json",
            "payload": {"$ref": f"./schemas.json#/definitions/{model.__name__}"},
        }
        for model in models
    }
    return messages | {
        f"{kind.name.lower()}Frame": {
            "summary": f"A {kind.name.lower()} as a binary frame of kind {kind:d}, laid out as in layouts.json",
            "contentType": "application/octet-stream",
            "payload": {"type": "string", "format": "binary"},
        }
        for kind in Kind
    }


def _on_the_stream(*messages: str) -> Json:
    return {"channel": {"$ref": _CHANNEL}, "messages": [{"$ref": f"{_CHANNEL}/messages/{name}"} for name in messages]}


def document() -> Json:
    messages = _messages()
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Hitpoint's stream",
            "version": version("hitpoint"),
            "description": "A level's websocket, as the server sees it. docs/protocol.md has the rules of its use.",
        },
        "servers": {"local": {"host": "127.0.0.1:8700", "protocol": "ws"}},
        "channels": {
            "stream": {
                "address": "/v1/levels/{level}/stream",
                "description": "Connect to the `stream_url` that the REST API gives for the level.",
                "parameters": {"level": {"description": "The level's id"}},
                "messages": {name: {"$ref": f"#/components/messages/{name}"} for name in messages},
                "x-close-codes": {code.name.lower(): code.value for code in CloseCode},
            }
        },
        "operations": {
            "greet": {"action": "receive", **_on_the_stream("hello"), "reply": _on_the_stream("welcome", "error")},
            "command": {
                "action": "receive",
                **_on_the_stream("batch", "batchFrame"),
                "reply": _on_the_stream("reply", "replyFrame", "error"),
            },
            "tick": {"action": "send", **_on_the_stream("tick", "tickFrame")},
        },
        "components": {"messages": messages},
    }
