"""Compares JSON with what a scenario or a page says of it."""


def matches(expected, actual, within=1e-9):
    """An object may have more fields than expected, and "..." stands for any value."""
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(matches(expected[name], actual.get(name), within) for name in expected)
    if isinstance(expected, list):
        same_length = isinstance(actual, list) and len(actual) == len(expected)
        return same_length and all(matches(*pair, within) for pair in zip(expected, actual, strict=True))
    if type(expected) in (int, float):
        return type(actual) in (int, float) and abs(actual - expected) <= within
    if expected == "...":
        return actual is not None
    return type(actual) is type(expected) and actual == expected
