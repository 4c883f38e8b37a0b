"""Scene queries: overlaps, rays, sweeps and nearest points, now or at an earlier tick."""
