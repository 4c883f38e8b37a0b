"""The API key, tokens, and the rule for a server that has no key."""

import json

import httpx
import jwt
import pytest
from websockets.exceptions import InvalidStatus

from tests.api.wire import ball


def refusal_of(site, token):
    answer = site.request("GET", headers={"Authorization": f"Bearer {token}"})
    error, code = site.stream(token=token).last_words()
    assert (answer.status_code, code, error["code"]) == (401, 4401, answer.json()["code"])
    return error["code"]


def test_an_altered_token_is_refused(site_on, keyed_server):
    site = site_on(keyed_server)
    header, _, signature = site.token("player", "ann").split(".")
    claims = {"level": site.id, "role": "backend", "exp": 2**40}
    unsigned = jwt.encode(claims, None, "none")
    odd = [jwt.encode({**claims, "level": level}, "k" * 32) for level in (site.id, None, [1])]
    for token in (unsigned, f"{header}.{unsigned.split('.')[1]}.{signature}", *odd, "a.b.c", keyed_server.key + "x"):
        assert refusal_of(site, token) == "invalid_token"


def test_a_stream_ends_with_its_token(site_on, keyed_server):
    site = site_on(keyed_server)
    token = site.token("viewer", expires_in=0.7)
    error, code = site.stream(token=token).last_words()
    assert (error["code"], code) == ("token_expired", 4401)
    assert refusal_of(site, site.token("viewer", expires_in=0.0001)) == "token_expired"


def test_a_token_ends_with_its_level_even_if_the_id_is_used_again(site_on, keyed_server):
    first = site_on(keyed_server, id="again")
    token = first.token("viewer")
    first.call("DELETE")
    assert refusal_of(site_on(keyed_server, id="again"), token) == "invalid_token"


def test_the_key_opens_a_stream_from_a_header_too(site_on, keyed_server):
    wire = site_on(keyed_server).dial(additional_headers={"Authorization": f"Bearer {keyed_server.key}"})
    assert wire.greet().welcome["type"] == "welcome"


def test_the_docs_need_no_key_and_load_nothing_from_elsewhere(keyed_server):
    page = httpx.get(f"{keyed_server.url}/docs")
    assert page.status_code == 200
    assert "https://" not in page.text


def test_the_log_holds_no_secret_and_no_forged_line(site_on, keyed_server):
    name = 'x\u2028{"severity": "error"} \u202e"'
    site = site_on(keyed_server, [ball("hero", (0, 0), owner="ann")], id=name)
    token = site.token("player", "ann")
    site.stream(token=token)
    site.stream(token=token, encoding="xml")
    site.request("GET", f"?token={token}")
    log = keyed_server.log
    assert token not in log
    assert keyed_server.key not in log
    assert log.isascii()
    assert name in [json.loads(line).get("level_id") for line in log.splitlines() if not line.startswith("Compil")]


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "game.example", 403),
        ("Host", "127.0.0.1.example:8700", 403),
        ("Host", "localhost:8700", 200),
        ("Host", "[::1]:8700", 200),
        ("Origin", "https://game.example", 403),
        ("Origin", "http://localhost.example", 403),
        ("Origin", "null", 403),
        ("Origin", "http://[", 403),
        ("Origin", "http://localhost:5173", 200),
    ],
)
def test_with_no_key_only_loopback_names_are_served(server, keyed_server, header, value, status):
    assert server.http.get("/v1/levels", headers={header: value}).status_code == status
    assert keyed_server.http.get("/v1/levels", headers={header: value}).status_code == 200


def test_with_no_key_a_foreign_page_cannot_open_a_stream(new_site):
    with pytest.raises(InvalidStatus, match="403"):
        new_site().dial(origin="https://game.example")
