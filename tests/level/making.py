"""Short ways to write actors, and to read ticks."""


def ball(name, at, radius=1, channel="Default", **fields):
    shape = {"type": "circle" if len(at) == 2 else "sphere", "radius": radius}
    return {"id": name, "position": at, "colliders": [{"shape": shape, "channel": channel}], **fields}


def box(name, *ranges, channel="Default", **fields):
    """A box given by its range on each axis."""
    shape = {"type": "box", "size": [high - low for low, high in ranges]}
    position = [(low + high) / 2 for low, high in ranges]
    return {"id": name, "position": position, "colliders": [{"shape": shape, "channel": channel}], **fields}


def update(actor, collider=None, **fields):
    return {"op": "update", "actor": actor, "collider": collider, "set": fields}


def events(tick):
    """Each as (type, a, b), and an exit with its reason too."""
    return [
        (event["type"], event["a"]["actor"], event["b"]["actor"], *([event["reason"]] if "reason" in event else []))
        for event in tick.describe()
    ]


def hits(level, **query):
    return [hit.actor for hit in level.query(query).hits]
