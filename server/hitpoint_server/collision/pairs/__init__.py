"""Finds the pairs whose bounds meet and of which at least one side has changed.

`members` gathers the colliders that take part, `tiers` sorts them by size, `grid` bins them and `probes` reads the
bins. `screen` thins out the probes, and `crowds` uses it sooner still. `shelves` finds what was left out of the grid,
and `candidates` runs them all.
"""
