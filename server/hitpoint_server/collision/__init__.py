"""Many colliders at once: their tables, indexes and history, the pass over them, and queries. All of it is compiled.

Nothing here knows a name. Actors, colliders and forms are slots in tables, which `hitpoint_server.level` hands out.
"""
