import re
from urllib.parse import urljoin

from tests.serving import http_client


def test_the_viewer_and_all_that_it_links_are_served_without_a_key(keyed_server):
    with http_client(follow_redirects=True) as browser:
        page = browser.get(f"{keyed_server.url}/viewer/")
        assert page.url == f"{keyed_server.url}/viewer"
        assert "default-src 'self'" in page.headers["content-security-policy"]
        links = [urljoin(str(page.url), link) for link in re.findall(r'(?:src|href)="([^"]+)"', page.text)]
        assert all(link.startswith(keyed_server.url) for link in links)
        kinds = [browser.get(link).raise_for_status().headers["content-type"].split(";")[0] for link in links]
        assert kinds == ["image/svg+xml", "text/css", "text/javascript"]


def test_nothing_else_is_served_from_there(server):
    for name in ("__init__.py", "..%2F__init__.py", "missing.js"):
        assert server.http.get(f"/viewer/{name}").status_code == 404
