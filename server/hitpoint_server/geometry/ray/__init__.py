"""Where a ray first meets a shape."""

from hitpoint_server.geometry.ray.cast import cast_counted_ray, cast_ray

__all__ = ["cast_counted_ray", "cast_ray"]
