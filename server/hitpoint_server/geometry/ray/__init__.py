"""Where a ray first meets a shape."""

from hitpoint_server.geometry.ray.cast import cast_ray

__all__ = ["cast_ray"]
