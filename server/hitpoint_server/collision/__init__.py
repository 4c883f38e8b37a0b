"""Collision detection for a whole level, in compiled kernels: broad phase, narrow phase, CCD, movement and queries.

Nothing here knows a name. Actors and colliders are slots in tables, which `hitpoint_server.level` hands out.
"""
