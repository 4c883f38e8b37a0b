"""Interest management: which events and poses each stream gets."""
