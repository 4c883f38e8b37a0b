import pytest
from pydantic import ValidationError

from hitpoint_protocol.commands import Move


@pytest.mark.parametrize("given", ["a", "...", "a b", "x" * 128, "zero\u200bwidth", "🦆", 0, -7, 2**64, 10**127])
def test_an_id_is_its_text(given):
    assert Move(actor=given).actor == str(given)


@pytest.mark.parametrize(
    "given", ["", ".", "..", "a/b", "a\n", "\x7f", "\x85", "\ud800", "x" * 129, 10**128, True, 1.0]
)
def test_what_is_no_id(given):
    with pytest.raises(ValidationError, match="an id"):
        Move(actor=given)
