"""Requests that fan out to every host and merge the answers: the list of levels, and the metrics."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

import httpx
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.parser import text_string_to_metric_families
from starlette.responses import Response

from hitpoint_protocol.errors import Unavailable
from hitpoint_server.api.http.routes.paging import Paging, page
from hitpoint_server.api.http.routing import answer
from hitpoint_server.cluster import directory
from hitpoint_server.cluster.forwarding import Forwarder, ProxiedRequest, as_response, no_host

_SCRAPE_SECONDS = 2.0


async def gather_levels(forwarder: Forwarder, proxied: ProxiedRequest, limit: str | None) -> Response:
    """Each host gives its own first page, and the first of all of those make the cluster's."""

    async def ask_all() -> list[httpx.Response]:
        if not (hosts := await forwarder.look_up(directory.list_hosts)):
            raise no_host()
        return await asyncio.gather(*(forwarder.ask(host, proxied, whole=True) for host in hosts))

    answers = await forwarder.patiently(ask_all)
    if refused := _first_refusal(answers):
        return refused
    most = Paging.model_validate({} if limit is None else {"limit": limit}).limit
    pages = [found.json() for found in answers]
    levels = {level["id"]: level for part in pages for level in part["items"]}
    shown = sorted(levels)[:most]
    has_more = len(levels) > most or any(part["next"] is not None for part in pages)
    return answer(page([levels[level_id] for level_id in shown], shown[-1] if has_more else None))


async def gather_metrics(forwarder: Forwarder, proxied: ProxiedRequest) -> Response:
    """Each sample gets the label `host`. A host that doesn't answer is left out, since the rest matter most then."""
    answers: dict[str, httpx.Response] = {}

    async def scrape(host: directory.Host) -> None:
        with suppress(Unavailable, TimeoutError):
            answers[host.name] = await asyncio.wait_for(forwarder.ask(host, proxied, whole=True), _SCRAPE_SECONDS)

    await asyncio.gather(*map(scrape, await forwarder.look_up(directory.list_hosts)))
    if not answers:
        raise no_host()
    if refused := _first_refusal(answers.values()):
        return refused
    text = await asyncio.to_thread(generate_latest, _Merged({name: found.text for name, found in answers.items()}))
    return Response(text, media_type=CONTENT_TYPE_LATEST)


class _Merged(CollectorRegistry):
    def __init__(self, pages: dict[str, str]) -> None:
        super().__init__()
        self._pages = pages

    def collect(self) -> Iterable[Metric]:
        merged: dict[str, Metric] = {}
        for host, text in sorted(self._pages.items()):
            for family in text_string_to_metric_families(text):
                whole = merged.setdefault(family.name, Metric(family.name, family.documentation, family.type))
                whole.samples += [sample._replace(labels={**sample.labels, "host": host}) for sample in family.samples]
        return merged.values()


def _first_refusal(answers: Iterable[httpx.Response]) -> Response | None:
    return next((as_response(found) for found in answers if not found.is_success), None)
