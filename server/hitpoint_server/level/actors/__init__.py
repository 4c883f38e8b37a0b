"""Actors and colliders by their names: checking, adding, editing, finding and describing them."""
