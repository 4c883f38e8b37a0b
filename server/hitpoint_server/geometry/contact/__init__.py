"""Whether two shapes touch: where, how deeply, and which way they part."""
