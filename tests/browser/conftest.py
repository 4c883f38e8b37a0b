"""These tests need Chromium, so each file is marked `browser`. They run under `make test-browser`."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.api.wire import Site
from tests.browser.chromium import chromium

expect.set_options(timeout=30_000)

# The browser itself logs a refused or failed request, whatever the page does about it.
FAILED_REQUESTS = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser, new_site):
    """The test fails if a page logs an error, or asks anything of a host other than loopback.

    It names `new_site` so that pages are closed before their levels are deleted.
    """
    pages, faults = [], []

    def make(*, requests_may_fail=False, **options):
        page = browser.new_page(**{"viewport": {"width": 1100, "height": 700}, **options})
        excused = FAILED_REQUESTS if requests_may_fail else ()
        page.on("console", lambda log: log.type == "error" and not log.text.startswith(excused) and faults.append(log))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: urlsplit(request.url).hostname != "127.0.0.1" and faults.append(request))
        pages.append(page)
        return page

    yield make
    for page in pages:
        page.close()
    assert not faults, list(map(str, faults))


@pytest.fixture
def new_site(server):
    sites = []

    def make(actors=(), on=server, **spec):
        sites.append(Site(on, actors, **spec))
        return sites[-1]

    yield make
    for site in sites:
        site.close()
