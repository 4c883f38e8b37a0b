"""Questions about many colliders: the indexes, the pass, and queries."""
