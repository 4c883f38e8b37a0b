"""The OpenAPI document tells the truth: its examples work, and no request gets a 500 or an answer outside it."""

import re
from contextlib import suppress
from pathlib import Path
from unittest import SkipTest
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from hitpoint_server.runtime.limits import Limits
from tests.api.wire import ball

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
NAMES = {"level": "arena", "actor": "hero", "name": "body", "channel": "Wall"}


@pytest.fixture(scope="module")
def document(server):
    return server.http.get("/openapi.json").json()


@pytest.fixture(scope="module")
def schema(document):
    return schemathesis.openapi.from_dict(document)


def test_every_body_has_an_example_that_works(server, document, schema):
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json")
            for example in body["schema"]["examples"] if body else [None] * (method != "delete"):
                answer = server.http.request(method, path.format(**NAMES), json=example)
                assert answer.is_success, (method, path, answer.text)
                schema[path][method].validate_response(answer)
    server.http.delete("/v1/levels/arena")


def test_every_limit_is_documented():
    page = (Path(__file__).parents[2] / "docs/operations.md").read_text("utf-8")
    assert set(Limits.model_fields) <= set(re.findall(r"^\| `(\w+)` \|", page, re.MULTILINE))


def try_operation(site, operation, mode, examples):
    server, known = site.server, {**NAMES, "level": site.id, "channel": "Player", "subject": "ann"}
    quick = {"database": None, "deadline": None, "phases": [Phase.generate], "suppress_health_check": list(HealthCheck)}

    @settings(max_examples=examples, derandomize=True, **quick)
    @given(operation.as_strategy(generation_mode=mode), st.integers(0, 3))
    def is_answered_within_the_schema(case, chance):
        if chance < 3:  # Most go to things that exist, or they would get no further than a 404.
            case.path_parameters = {name: known[name] for name in case.path_parameters}
        answer = case.call(base_url=server.url, headers={"Authorization": f"Bearer {server.key}"})
        case.validate_response(answer, checks=CHECKS)
        if answer.status_code == 201 and case.path == "/v1/levels":
            server.http.delete(f"/v1/levels/{quote(answer.json()['id'], safe='')}")

    is_answered_within_the_schema()


def try_every_operation(server, schema, site_on, mode, examples):
    for found in schema.get_all_operations():
        site = site_on(server, [ball("hero", (0, 0)), ball("0", (1, 0))])
        site.step()
        # A route that takes nothing has no invalid request.
        with suppress(*(Unsatisfiable, SkipTest) if mode is GenerationMode.NEGATIVE else ()):
            try_operation(site, found.ok(), mode, examples)


def test_generated_requests_get_no_500_and_no_answer_outside_the_schema(keyed_server, schema, site_on):
    try_every_operation(keyed_server, schema, site_on, GenerationMode.POSITIVE, 4)


@pytest.mark.long
@pytest.mark.parametrize("mode", GenerationMode)
def test_the_same_holds_for_many_more_and_for_invalid_ones(keyed_server, schema, site_on, mode):
    try_every_operation(keyed_server, schema, site_on, mode, 200)
