"""Tokens that were revoked stay so."""

from tests.api.wire import Site, ball
from tests.serving import ServerProcess


def test_a_revocation_and_public_outlast_a_kill(store):
    with ServerProcess(store=store) as server:
        site = Site(server, [ball("orc", (0, 0), public={"hp": 3})])
        tokens = [site.token("player", subject) for subject in ("ann", "bob", "cy")]
        site.call("DELETE", "/players/ann")
        tokens.append(site.token("player", "ann"))
        site.call("DELETE", "/players/bob")  # This one is still the store's last edit, and the other is in its head.
        tokens.append(site.token("player", "bob"))
        server.restart()
        answers = [site.request("GET", headers={"Authorization": f"Bearer {token}"}) for token in tokens]
        assert [answer.status_code for answer in answers] == [401, 401, 200, 200, 200]
        assert site.get("/actors/orc")["public"] == {"hp": 3}
