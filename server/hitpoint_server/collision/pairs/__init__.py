"""Finds the pairs whose bounds meet and of which at least one side has changed.

`members` gathers the colliders that take part, `tiers` sorts them by size, `grid` bins them and `probes` reads the
bins. `candidates` runs those four, and looks on the shelves.
"""
