"""Turns the protocol's shapes into the kernels', and refuses those that make no sense."""

from hitpoint_server.geometry.build.built import BuiltShape, build_shape

__all__ = ["BuiltShape", "build_shape"]
