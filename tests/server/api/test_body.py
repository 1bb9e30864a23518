"""The limits on a JSON body's shape."""

import json

import pytest

from speckbox.api.limits import MAX_DEPTH, MAX_VALUES
from tests.server.support import IV, KEY

JSON = {"Content-Type": "application/json"}
FIELDS = {"key": KEY.hex(), "iv": IV.hex()}


def answer(client, route, body):
    reply = client.post(route, content=body, headers=JSON)
    return reply.status_code, reply.json().get("code")


def test_every_route_that_takes_json_counts_its_values(client):
    paths = client.get("/openapi.json").json()["paths"]
    routes = [
        path
        for path, methods in paths.items()
        if "application/json" in methods.get("post", {}).get("requestBody", {}).get("content", {})
    ]
    assert len(routes) > 10
    body = json.dumps({f"field{n}": 0 for n in range(100_000)})
    assert {answer(client, route, body) for route in routes} == {(413, "too_large")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_limits_are_exact(client, encoding):
    def code(value):
        return answer(client, "/api/v1/encrypt", json.dumps(value).encode(encoding))[1]

    def nested(depth):
        return {"a": nested(depth - 1)} if depth else '\\"'

    fields = [{f'"{n}\\': "\\" for n in range(count)} for count in (MAX_VALUES, MAX_VALUES + 1)]
    assert list(map(code, fields)) == ["unknown_field", "too_large"]
    assert [code(nested(MAX_DEPTH + more)) for more in (0, 1)] == ["unknown_field", "invalid_json"]


def test_marks_in_a_message_are_not_counted(client):
    message = '[{,"\\' * 2 * MAX_VALUES
    sealed = client.post("/api/v1/encrypt", json=FIELDS | {"data": message}).json()["data"]
    assert client.post("/api/v1/decrypt", json=FIELDS | {"data": sealed}).json()["data"] == message


@pytest.mark.parametrize("junk", [b"]", b'""', b"{}"])
def test_endless_junk_is_invalid_json(client, junk):
    assert answer(client, "/api/v1/encrypt", b"{}" + junk * 400) == (422, "invalid_json")
