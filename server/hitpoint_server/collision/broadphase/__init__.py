"""The broad phase: finds the pairs of colliders whose AABBs overlap, and of which at least one has changed.

`proxies` makes a proxy for each collider that takes part, `tiers` sorts the proxies by size, and `grid` bins them into
a hashed grid. `grid_pairs` finds pairs in the grid, after `prefilter` has rejected what it can. `bvh_pairs` finds pairs
with the colliders that rest in BVHs, which `index` and `bvh_builder` keep. `candidates` runs all of these.
"""
