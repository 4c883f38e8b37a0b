import pytest
from pydantic import ValidationError

from hitpoint_protocol.commands import Move

HERE = (0, 0)


@pytest.mark.parametrize(
    ("given", "field", "message"),
    [
        ({"position": HERE, "by": HERE}, "by", "only one"),
        ({"by": HERE, "position": HERE}, "by", "only one"),
        ({"offset": HERE, "position": HERE, "collider": "c"}, "offset", "only one"),
        ({"offset": HERE, "by": HERE, "collider": "c"}, "offset", "only one"),
        ({"offset": HERE}, "offset", "goes with `collider`"),
        ({"offset": HERE, "collider": None}, "offset", "goes with `collider`"),
        ({"scale": 2, "collider": "c"}, "scale", "belongs to the actor"),
        ({"offset": HERE, "collider": "a/b"}, "collider", "an id"),
    ],
)
def test_fields_that_do_not_go_together_are_one_fault(given, field, message):
    with pytest.raises(ValidationError, match=message) as refusal:
        Move(actor="a", **given)
    assert [fault["loc"] for fault in refusal.value.errors()] == [(field,)]


def test_a_field_that_is_null_is_not_given():
    assert Move(actor="a", position=HERE, by=None, offset=None, collider="c", scale=None).position == HERE
